// Chance without state. Each value depends on its arguments alone, so neither the machine nor the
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

#endif
