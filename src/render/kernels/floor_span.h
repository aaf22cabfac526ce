// A run is some neighbouring pixels of one row of the frame, which show one floor or ceiling.
#pragma once

#include <stdalign.h>

#include "render/light_and_fog.h"

enum { SLOPE_SHIFT = 16, WIDEST_VECTOR = 16 };

// A row is all at one depth, so everything changes evenly along it.
typedef struct floor_span {
    const image *mip; // or NULL, for `color`
    uint32_t color;
    // The first pixel's place in its cell, as 32 bits of fraction, and from one pixel to the next.
    uint32_t u, v;
    uint32_t u_step, v_step;
    shade shade;
} floor_span;

// Where lamps shine, a run is lit afterwards. A ramp is a part over which the light changes evenly.
typedef struct light_ramp {
    int32_t count; // of pixels
    gain light;    // at the first
    gain slope;    // from one to the next, with SLOPE_SHIFT bits of fraction
} light_ramp;

enum { MAX_LIT_PIXELS = 1024, MAX_RAMPS = 64 };

typedef struct lit_span {
    int32_t count, ramp_count;
    uint32_t fog_color;
    light_ramp ramps[MAX_RAMPS];
    // A kernel may read a vector's worth past `count`.
    alignas(ARENA_ALIGNMENT) texel texels[MAX_LIT_PIXELS + WIDEST_VECTOR];
} lit_span;

// What a number has beyond a whole one, as 32 bits.
static inline uint32_t fraction_of(double value) {
    return (uint32_t)(int64_t)(value * 0x1p32);
}

// Which of `count` texels a 32-bit fraction falls in is `(fraction >> bits) * count >> (32 -
// bits)`. These are the fewest bits to drop that keep the product within 32.
static inline uint32_t fraction_bits_to_drop(uint32_t count) {
    return 32 - (uint32_t)__builtin_clz((count - 1) | 1);
}
