// The SIMD versions of `paint_dots` and `paint_row`.
#pragma once

#include "render/kernels/kernel.h"
#include "render/kernels/vec.h"

enum { ROWS_AHEAD = 4 }; // of a store, to prefetch

// paint_over, for texels that are not transparent. Each product fits in 16 bits.
INLINE vec painted(vec pixels, vec texels) {
    const unsigned_vec16 weights = (unsigned_vec16)(texels >> 24 | texels >> 24 << 16);
    const unsigned_vec16 red_blue = (unsigned_vec16)(pixels & 0xFF00FF) * weights >> 8;
    const unsigned_vec16 green = ((unsigned_vec16)pixels >> 8) * weights;
    return (texels & TEXEL_COLOR) + ((vec)red_blue | ((vec)green & 0xFF00));
}

TARGET static void paint_row(uint8_t *pixels, int32_t count, const texel *texels) {
    for (; count > 0; count -= LANES) {
        const vec under = vec_load_first(pixels, count);
        const vec over = vec_load_first((const uint8_t *)texels, count);
        const vec is_clear = (vec)(over >> 24 == UINT8_MAX);
        vec_store_first(pixels, vec_select_negative(is_clear, under, painted(under, over)), count);
        pixels += MIN(count, LANES) * PIXEL_BYTES;
        texels += MIN(count, LANES);
    }
}

SPECIALISED void paint_all(canvas to, dot_pattern p, bool is_opaque) {
    const vec colors = vec_repeat(p.color);
    for (int32_t y = 0; y < p.height; y++) {
        for (int32_t x = 0; x < p.width; x += LANES) {
            uint8_t *pixels = canvas_at(to, x, y);
            __builtin_prefetch(hint_address(pixels, (uintptr_t)(ROWS_AHEAD * to.stride)), 1);
            vec_store_first(
                pixels, is_opaque ? colors : painted(vec_load_first(pixels, p.width - x), colors),
                p.width - x);
        }
    }
}

// Paints LANES columns from `x` on. `bits` has the bit of a row that each shows.
INLINE void paint_columns(canvas to, dot_pattern p, int32_t x, vec bits) {
    const vec colors = vec_repeat(p.color);
    const uint32_t *row = p.rows + p.top / p.scale;
    for (int32_t y = 0, end = -(p.top % p.scale); y < p.height; y = end, row++) {
        end = MIN(end + p.scale, p.height);
        const vec is_dot = (vec)((bits & *row) != 0);
        for (; *row != 0 && y < end; y++) {
            uint8_t *pixels = canvas_at(to, x, y);
            const vec over = p.color <= TEXEL_COLOR
                                 ? colors
                                 : painted(vec_load_first(pixels, p.width - x), colors);
            vec_store_where_negative(pixels, is_dot, over, p.width - x);
        }
    }
}

TARGET static void paint_dots(canvas to, const dot_pattern *given) {
    const dot_pattern p = *given;
    if (!p.rows && p.color <= TEXEL_COLOR) {
        paint_all(to, p, true);
    } else if (!p.rows) {
        paint_all(to, p, false);
    }
    for (int32_t x = 0; p.rows && x < p.width; x += LANES) {
        // Exact, since a pixel's centre is far from any dot's edge.
        const float_vec centres =
            __builtin_convertvector((signed_vec)vec_lane_indices() + p.left + x, float_vec) + 0.5F;
        const vec dots = (vec) __builtin_convertvector(centres / (float)p.scale, signed_vec);
        paint_columns(to, p, x, vec_repeat(1) << (dots % 32));
    }
}
