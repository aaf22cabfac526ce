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

// Paints the dots of LANES columns in one row, of which there are `count` left.
INLINE void paint_some(uint8_t *pixels, int32_t count, vec is_dot, texel color) {
    const vec colors = vec_repeat(color);
    const vec over = color <= TEXEL_COLOR ? colors : painted(vec_load_first(pixels, count), colors);
    vec_store_where_negative(pixels, is_dot, over, count);
}

// Paints LANES columns from `x` on.
INLINE void paint_columns(canvas to, dot_pattern p, int32_t x) {
    const signed_vec columns = (signed_vec)vec_lane_indices() + p.left + x;
    if (p.scale == 1) { // as in every small frame
        const vec bits = vec_repeat(1) << ((vec)columns % 32);
        for (int32_t y = 0; y < p.height; y++) {
            paint_some(canvas_at(to, x, y), p.width - x, (vec)((bits & p.rows[p.top + y]) != 0),
                       p.color);
        }
        return;
    }
    // Exact, since a pixel's centre is far from any dot's edge.
    const float_vec dots = (__builtin_convertvector(columns, float_vec) + 0.5F) / (float)p.scale;
    const vec bits = vec_repeat(1) << ((vec) __builtin_convertvector(dots, signed_vec) % 32);
    const uint32_t *row = p.rows + p.top / p.scale;
    for (int32_t y = 0, end = -(p.top % p.scale); y < p.height; y = end, row++) {
        end = MIN(end + p.scale, p.height);
        for (; *row != 0 && y < end; y++) {
            paint_some(canvas_at(to, x, y), p.width - x, (vec)((bits & *row) != 0), p.color);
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
        paint_columns(to, p, x);
    }
}
