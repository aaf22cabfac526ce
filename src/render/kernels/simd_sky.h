// The SIMD version of `sky`. As with strips, one fetch of four texels a column serves several rows.
#pragma once

#include "render/kernels/simd_spans.h"

// Rows whose heights differ by no more than this share a fetch, however they round.
#define SKY_FETCH_HEIGHT (FETCH_TEXELS - 1.1F)

// Draws LANES columns. `bits` stand for them in the stencil.
INLINE void draw_sky(canvas to, const sky_band *b, int32_t x, const stencil *shown, vec bits) {
    const image mip = *b->mip;
    const vec columns = texel_indices(vec_load(b->angles + x) + b->heading, mip.width);
    const vec starts = columns * mip.stride;
    const float_vec cosines = (float_vec)vec_load(b->cosines + x);
    const vec last_row = vec_repeat(mip.height - 1);
    vec fetched[FETCH_TEXELS] = {0};
    vec first = {0};
    float fetched_height = 0;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const vec rise = (vec) __builtin_convertvector(cosines * b->heights[row], signed_vec);
        const vec y = vec_clamp(last_row - rise, vec_repeat(0), last_row);
        if (row == 0 || fetched_height - b->heights[row] > SKY_FETCH_HEIGHT) {
            fetched_height = b->heights[row];
            first = y;
            const texel *at[LANES];
            UNROLLED for (int i = 0; i < LANES; i++) {
                at[i] = mip.texels + (starts + first)[i];
            }
            vec_load_transposed(at, fetched);
        }
        vec texels = fetched[0];
        UNROLLED for (uint32_t n = 1; n < FETCH_TEXELS; n++) {
            texels = vec_select_negative(y - (first + n), texels, fetched[n]);
        }
        texels &= TEXEL_COLOR;
        uint8_t *pixels = canvas_at(to, 0, row);
        if (shown->rows[row] != UINT16_MAX) {
            texels = vec_select_negative((bits & shown->rows[row]) - 1, vec_load(pixels), texels);
        }
        __builtin_prefetch(hint_address(pixels, PATCHES_AHEAD), 1);
        vec_store(pixels, texels);
    }
}

TARGET static void sky(canvas to, const sky_band *b, int32_t left, const stencil *shown) {
    for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
        draw_sky(canvas_from(to, i, 0), b, left + i, shown,
                 (vec_repeat(1) << vec_lane_indices()) << i);
    }
}
