// A span is some neighbouring pixels of one row of the frame, which show one floor or ceiling.
#pragma once

#include <stdalign.h>

#include "render/light_and_fog.h"

enum { SLOPE_SHIFT = 16, WIDEST_VECTOR = 16 };

// A row is all at one depth, so its texture coordinates change linearly along it.
typedef struct floor_span {
    const image *mip; // or NULL, for `color`
    uint32_t color;
    // The first pixel's position in its cell, and the step to the next pixel, in 0.32 fixed point.
    // u grows east and v south.
    uint32_t u, v;
    uint32_t u_step, v_step;
    shade shade;
} floor_span;

// Under a lightmap, a span is textured first and lit afterwards. A ramp is a part of it along which
// the light changes linearly.
typedef struct light_ramp {
    int32_t count;   // of pixels
    light_rgb light; // at the first
    light_rgb slope; // from one to the next, with SLOPE_SHIFT bits of fraction
} light_ramp;

enum { MAX_LIT_PIXELS = 1024, MAX_RAMPS = 64 };

typedef struct lit_span {
    int32_t count, ramp_count;
    uint32_t fog_color;
    light_ramp ramps[MAX_RAMPS];
    // A kernel may read a vector's worth past `count`.
    alignas(ARENA_ALIGNMENT) texel texels[MAX_LIT_PIXELS + WIDEST_VECTOR];
} lit_span;

// The fractional part, in 0.32 fixed point.
static inline uint32_t fraction_of(double value) {
    return (uint32_t)(int64_t)(value * 0x1p32);
}

// A 0.32 fraction falls in texel `(fraction >> bits) * count >> (32 - bits)` of `count`. This
// returns the fewest `bits` that keep the product within 32 bits.
static inline uint32_t fraction_bits_to_drop(uint32_t count) {
    return 32 - (uint32_t)__builtin_clz((count - 1) | 1);
}
