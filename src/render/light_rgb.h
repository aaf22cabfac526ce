// An amount of light: the scene's ambient light, and what samples of the lightmap add to it.
#pragma once

#include <string.h>

#include "base/macros.h"
#include "world/view.h"

enum { WEIGHT_SHIFT = 8, WEIGHT_ONE = 1 << WEIGHT_SHIFT };
enum {
    CHANNELS = 3,
    LIGHT_SHIFT = 14,
    LIGHT_ONE = 1 << LIGHT_SHIFT,
    LIGHT_MAX = 2 * LIGHT_ONE - 1
};

// The factors for blue, green and red, with LIGHT_SHIFT fractional bits.
typedef struct light_rgb {
    int32_t of[CHANNELS];
} light_rgb;

// The lamps' light on a wall or a panel, at one height, from one side of a cell to the other.
typedef struct light_line {
    light_sample of[LIGHT_STEPS + 1];
    uint8_t spare; // so that the last can be read as a word
} light_line;

#define LIGHT_FULL ((light_rgb){{LIGHT_ONE, LIGHT_ONE, LIGHT_ONE}})

static inline int32_t channel_of(uint32_t color, int channel) {
    return (int32_t)(color >> 8 * channel & 0xFF);
}

// Turns an offset in a cell into a fixed-point index of its lightmap samples. The index stays below
// the last sample, so that there is always a next one to interpolate with.
static inline int32_t sample_position(double offset) {
    const int32_t place = (int32_t)(offset * (LIGHT_STEPS * WEIGHT_ONE));
    return CLAMP(place, 0, LIGHT_STEPS * WEIGHT_ONE - 1);
}

static inline int32_t sample_lerp(int32_t from, int32_t to, int32_t place) {
    return from * WEIGHT_ONE + (to - from) * (place & (WEIGHT_ONE - 1));
}

static inline light_rgb light_ambient(const cub_scene *scene) {
    light_rgb g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = channel_of(scene->ambient, c) * LIGHT_ONE / UINT8_MAX;
    }
    return g;
}

// The light between two results of sample_lerp.
static inline int32_t light_of_bilinear(int32_t from, int32_t to, int32_t place) {
    return (int32_t)((uint32_t)sample_lerp(from, to, place) /
                     (WEIGHT_ONE * WEIGHT_ONE * LIGHT_SAMPLE_ONE / LIGHT_ONE));
}

// Adds the bilinear interpolation of four samples: two neighbours in `upper`, and two in `lower`.
static inline light_rgb add_bilinear_sample(light_rgb g, const light_sample *upper,
                                            const light_sample *lower, int32_t across,
                                            int32_t down) {
    upper += across >> WEIGHT_SHIFT;
    lower += across >> WEIGHT_SHIFT;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] += light_of_bilinear(sample_lerp(upper[0].of[c], upper[1].of[c], across),
                                     sample_lerp(lower[0].of[c], lower[1].of[c], across), down);
        g.of[c] = MIN(g.of[c], LIGHT_MAX);
    }
    return g;
}

// (x, y) is measured from the cell's north-west corner.
static inline light_rgb add_square(light_rgb g, const light_square *square, double x, double y) {
    const int32_t down = sample_position(y);
    const int32_t row = down >> WEIGHT_SHIFT;
    return add_bilinear_sample(g, square->samples[row], square->samples[row + 1],
                               sample_position(x), down);
}

// `along` is 0 at the line's west or north end, and 1 at the other.
static inline light_rgb add_line(light_rgb g, const light_line *samples, double along) {
    return add_bilinear_sample(g, samples->of, samples->of, sample_position(along), 0);
}

// A sample of a light_line or a light_square, as a colour. Its top byte is whatever follows the
// sample, and means nothing.
static inline uint32_t sample_color(const void *samples, size_t index) {
    uint32_t color;
    memcpy(&color, (const uint8_t *)samples + index * sizeof(light_sample), sizeof color);
    return color;
}
