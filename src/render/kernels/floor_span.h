// A span is some neighbouring pixels of one row of the frame, which show one floor or ceiling.
#pragma once

#include "render/light_and_fog.h"

enum { SLOPE_SHIFT = 16, WIDEST_VECTOR = 16 };
enum { MAX_SPAN_PIXELS = 2048, MAX_TAPS = 4 };

// A row is all at one depth, so its texture coordinates change linearly along it. These are the
// first pixel's position in its cell, and the step to the next pixel, in 0.32 fixed point. u grows
// east and v south.
typedef struct texture_line {
    uint32_t u, v;
    uint32_t u_step, v_step;
} texture_line;

typedef struct floor_span {
    uint8_t *pixels;
    int32_t count;    // up to MAX_SPAN_PIXELS
    const image *mip; // or NULL, for `color`
    uint32_t color;
    // Anisotropic filtering: a pixel is the mean of 1, 2 or 4 texels, which lie on as many lines.
    int32_t taps;
    texture_line line, tap_step;
    shade shade;
    // Under lamps the span is cut into ramps of one length, whose light replaces the shade's. That
    // length is a multiple of WIDEST_VECTOR, or else divides it.
    int32_t ramp_pixels, first_ramp;
} floor_span;

static inline texture_line texture_line_of_tap(const floor_span *fs, int32_t tap) {
    const uint32_t n = (uint32_t)tap;
    return (texture_line){fs->line.u + n * fs->tap_step.u, fs->line.v + n * fs->tap_step.v,
                          fs->line.u_step + n * fs->tap_step.u_step,
                          fs->line.v_step + n * fs->tap_step.v_step};
}

// The fractional part, in 0.32 fixed point.
static inline uint32_t fixed_fraction(double value) {
    return (uint32_t)(int64_t)(value * 0x1p32);
}

// A 0.32 fraction falls in texel `(fraction >> bits) * count >> (32 - bits)` of `count`. This
// returns the fewest `bits` that keep the product within 32 bits.
static inline uint32_t fraction_bits_to_drop(uint32_t count) {
    return 32 - (uint32_t)__builtin_clz((count - 1) | 1);
}
