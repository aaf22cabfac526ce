// Hash-based value noise. Each value depends on its arguments alone, so neither the machine nor the
// order of painting can change it.
#ifndef ART_NOISE_H
#define ART_NOISE_H

#include <stdint.h>

/// Mixes a position into a seed. The result is itself a good seed.
uint32_t noise_hash(uint32_t seed, int x, int y);

/// A value in [-1, 1), unrelated to its neighbours.
float noise_white(uint32_t seed, int x, int y);

/// Soft blobs in [-1, 1], about `width` by `height` texels. They tile with the canvas when `width`
/// divides CANVAS_SIZE. Neither coordinate may be below -CANVAS_SIZE.
float noise_smooth(uint32_t seed, int x, int y, int width, int height);

/// Like noise_smooth, with ragged outlines. `width` and `height` are at least 4.
float noise_ragged(uint32_t seed, int x, int y, int width, int height);

/// Like noise_ragged, but it tiles downwards too. `width` and `height` divide CANVAS_SIZE.
float noise_tiled(uint32_t seed, int x, int y, int width, int height);

/// Soft blobs in [-1, 1], about 1 across, that repeat after `columns` and `rows`.
float noise_field(uint32_t seed, float x, float y, int columns, int rows);

/// Sums `octaves` layers of noise_field, each twice as fine and half as strong as the last.
float noise_fractal(uint32_t seed, float x, float y, int columns, int rows, int octaves);

#endif
