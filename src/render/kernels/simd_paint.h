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

// paint_over, for no more than `count` pixels. A whole vector is much the quickest.
INLINE void paint_vector(uint8_t *pixels, int32_t count, vec texels) {
    const vec under = vec_load_first(pixels, count);
    const vec is_clear = (vec)(texels >> 24 == UINT8_MAX);
    vec_store_first(pixels, vec_select_negative(is_clear, under, painted(under, texels)), count);
}

TARGET static void paint_row(uint8_t *pixels, int32_t count, const texel *texels) {
    for (; count > 0; count -= LANES) {
        paint_vector(pixels, count, vec_load_first((const uint8_t *)texels, count));
        pixels += MIN(count, LANES) * PIXEL_BYTES;
        texels += MIN(count, LANES);
    }
}

INLINE void paint_all(canvas to, dot_pattern p) {
    const texel color = p.dots->colors[0];
    const vec colors = vec_repeat(color);
    const int32_t whole = p.width & -LANES;
    const vec last = vec_select_less(vec_lane_indices(), vec_repeat((uint32_t)(p.width - whole)),
                                     colors, vec_repeat(TEXEL_TRANSPARENT));
    for (int32_t y = 0; y < p.height; y++) {
        for (int32_t x = 0; x < whole; x += LANES) {
            uint8_t *pixels = canvas_at(to, x, y);
            __builtin_prefetch(hint_address(pixels, (uintptr_t)(ROWS_AHEAD * to.stride)), 1);
            vec_store(pixels, color <= TEXEL_COLOR ? colors : painted(vec_load(pixels), colors));
        }
        if (whole < p.width) {
            paint_vector(canvas_at(to, whole, y), p.room - whole, last);
        }
    }
}

// For each of LANES columns from `x` on, the bit of its dot, or 0 beyond the pattern.
INLINE vec bits_of_columns(const dot_pattern *p, int32_t x) {
    const signed_vec columns = (signed_vec)vec_lane_indices() + x;
    signed_vec dots = columns + p->left;
    if (p->dots->scale > 1) { // exact, since a pixel's centre is far from any dot's edge
        const float_vec centres = __builtin_convertvector(dots, float_vec) + 0.5F;
        dots = __builtin_convertvector(centres / (float)p->dots->scale, signed_vec);
    }
    return vec_repeat(1) << ((vec)dots % 32) & (vec)(columns < p->width);
}

INLINE vec colors_of_dots(const dot_image *d, const uint32_t *row, vec bits) {
    vec texels = vec_repeat(TEXEL_TRANSPARENT);
    ROLLED for (int32_t n = 0; n < d->color_count; n++) {
        texels = vec_select_negative((vec)((bits & row[n]) == 0), texels, vec_repeat(d->colors[n]));
    }
    return texels;
}

// It goes down LANES columns at a time, and chooses their colours once for each row of dots.
INLINE void paint_bitmaps(canvas to, dot_pattern p) {
    const dot_image d = *p.dots;
    texel all_colors = 0;
    ROLLED for (int32_t n = 0; n < d.color_count; n++) {
        all_colors |= d.colors[n];
    }
    for (int32_t x = 0; x < p.width; x += LANES) {
        const vec bits = bits_of_columns(&p, x);
        const uint32_t *row = d.rows + (ptrdiff_t)(p.top / d.scale) * d.color_count;
        uint8_t *pixels = canvas_at(to, x, 0);
        vec texels = colors_of_dots(&d, row, bits);
        for (int32_t y = 0, next = d.scale - p.top % d.scale; y < p.height; y++) {
            if (y == next) {
                next += d.scale;
                row += d.color_count;
                texels = colors_of_dots(&d, row, bits);
            }
            __builtin_prefetch(hint_address(pixels, CACHE_LINE), 1);
            if (all_colors <= TEXEL_COLOR && p.room - x >= LANES) {
                vec_store(pixels, vec_select_negative(texels, vec_load(pixels), texels));
            } else {
                paint_vector(pixels, p.room - x, texels);
            }
            pixels = address_after(pixels, to.stride);
        }
    }
}

TARGET static void paint_dots(canvas to, const dot_pattern *p) {
    if (p->dots->rows) {
        paint_bitmaps(to, *p);
    } else {
        paint_all(to, *p);
    }
}
