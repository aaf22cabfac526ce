// The SIMD version of `sky`. As with strips, one fetch of four texels a column serves several rows.
#pragma once

#include "render/kernels/simd_span_texels.h"

// Rows whose heights differ by no more than this share a fetch, however they round.
#define SKY_FETCH_HEIGHT (FETCH_TEXELS - 1.1F)

// Four texels of each column, from the one that some row shows downwards.
typedef struct sky_fetch {
    vec texels[FETCH_TEXELS];
    vec lower_edges[FETCH_TEXELS - 1]; // how far each is above the image's bottom, as floats
} sky_fetch;

// Where a fetch starts. It is worked out a fetch ahead, so that no load waits for the arithmetic.
typedef struct sky_origin {
    alignas(vec) uint32_t offsets[LANES];
    vec rise;
} sky_origin;

INLINE void sky_origin_set(sky_origin *o, const image *mip, vec column_starts, float_vec rises) {
    const vec last_row = vec_repeat(mip->height - 1);
    o->rise = vec_clamp((vec) __builtin_convertvector(rises, signed_vec), vec_repeat(0), last_row);
    vec_spill(&o->offsets, column_starts + last_row - o->rise);
}

INLINE sky_fetch fetch_sky(const image *mip, const sky_origin *o) {
    const texel *at[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        at[i] = mip->texels + o->offsets[i];
    }
    sky_fetch f;
    vec_load_transposed(at, f.texels);
    UNROLLED for (int n = 0; n < FETCH_TEXELS; n++) {
        f.texels[n] &= TEXEL_COLOR;
    }
    UNROLLED for (int n = 0; n < FETCH_TEXELS - 1; n++) {
        f.lower_edges[n] = (vec) __builtin_convertvector((signed_vec)o->rise - n, float_vec);
    }
    return f;
}

// The hardware prefetcher cannot predict the texels of the band below. Neighbours share a column.
INLINE void prefetch_sky(const image *mip, const sky_origin *o) {
    UNROLLED for (int i = 0; i < LANES; i += 2) {
        __builtin_prefetch(hint_address(mip->texels + o->offsets[i], CACHE_LINE), 0, 2);
    }
}

// Draws LANES columns. `bits` stand for them in the stencil.
INLINE void draw_sky(canvas to, const sky_band *b, int32_t x, const stencil *shown, row_range rows,
                     vec bits) {
    const image mip = *b->mip;
    const vec starts = texel_indices(vec_load(b->angles + x) + b->heading, mip.width) * mip.stride;
    const float_vec cosines = (float_vec)vec_load(b->cosines + x);
    const int32_t fetch_rows = 1 + (int32_t)MIN(SKY_FETCH_HEIGHT / b->row_height, BAND_ROWS);
    sky_origin origin;
    sky_origin_set(&origin, &mip, starts, cosines * b->heights[rows.top]);
    uint8_t *pixels = canvas_at(to, 0, rows.top);
    for (int32_t row = rows.top; row < rows.bottom;) {
        const int32_t end = MIN(row + fetch_rows, rows.bottom);
        const sky_fetch f = fetch_sky(&mip, &origin);
        sky_origin_set(&origin, &mip, starts, cosines * b->heights[MIN(end, rows.bottom - 1)]);
        for (; row < end; row++, pixels = address_after(pixels, to.stride)) {
            // No rise is negative, so it compares with a float as its bits do.
            const vec rises = (vec)(cosines * b->heights[row]);
            vec texels = f.texels[0];
            UNROLLED for (int n = 1; n < FETCH_TEXELS; n++) {
                texels = vec_select_less(rises, f.lower_edges[n - 1], f.texels[n], texels);
            }
            prefetch_patch_ahead(pixels);
            if (shown->rows[row] == UINT16_MAX) {
                vec_store(pixels, texels);
            } else {
                vec_store_where_negative(pixels, -(bits & shown->rows[row]), texels, LANES);
            }
        }
    }
    prefetch_sky(&mip, &origin);
}

TARGET static void sky(canvas to, const sky_band *b, int32_t left, const stencil *shown) {
    row_range rows = {0, b->rows};
    while (rows.top < rows.bottom && !shown->rows[rows.top]) {
        rows.top++;
    }
    while (rows.top < rows.bottom && !shown->rows[rows.bottom - 1]) {
        rows.bottom--;
    }
    for (int i = 0; rows.top < rows.bottom && i < GROUP_COLUMNS; i += LANES) {
        draw_sky(canvas_from(to, i, 0), b, left + i, shown, rows,
                 (vec_repeat(1) << vec_lane_indices()) << i);
    }
}
