// The SIMD version of `sky`. As with strips, one fetch of four texels a column serves several rows.
#pragma once

#include "render/kernels/simd_span_texels.h"

// Rows whose heights differ by no more than this share a fetch, however they round.
#define SKY_FETCH_HEIGHT (FETCH_TEXELS - 1.1F)

// The vectors of a pass. With eight lanes, two make a whole cache line of each row.
enum { SKY_VECTORS = LANES == 8 ? 2 : 1 };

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

// The hardware prefetcher cannot predict the texels of other patches. Neighbours share a column.
INLINE void prefetch_sky(const image *mip, const sky_origin *o, uintptr_t bytes_ahead) {
    UNROLLED for (int i = 0; i < LANES; i += 2) {
        __builtin_prefetch(hint_address(mip->texels + o->offsets[i], bytes_ahead), 0, 3);
    }
}

// No rise is negative, so it compares with a float as its bits do.
INLINE vec sky_texels(const sky_fetch *f, float_vec rises) {
    vec texels = f->texels[0];
    UNROLLED for (int n = 1; n < FETCH_TEXELS; n++) {
        texels = vec_select_less((vec)rises, f->lower_edges[n - 1], f->texels[n], texels);
    }
    return texels;
}

// Draws the columns of one pass. The first is column `x` of the frame, and `left` of the stencil.
INLINE void draw_sky(canvas to, const sky_band *b, int32_t x, int left, const stencil *shown,
                     row_range rows) {
    const image mip = *b->mip;
    const int32_t fetch_rows = 1 + (int32_t)MIN(SKY_FETCH_HEIGHT / b->row_height, BAND_ROWS);
    vec starts[SKY_VECTORS];
    float_vec cosines[SKY_VECTORS];
    sky_origin origins[SKY_VECTORS];
    UNROLLED for (ptrdiff_t v = 0; v < SKY_VECTORS; v++) {
        starts[v] =
            texel_indices(vec_load(b->angles + x + v * LANES) + b->heading, mip.width) * mip.stride;
        cosines[v] = (float_vec)vec_load(b->cosines + x + v * LANES);
        sky_origin_set(&origins[v], &mip, starts[v], cosines[v] * b->heights[rows.top]);
    }
    const int32_t across = (int32_t)(starts[SKY_VECTORS - 1][LANES - 1] - starts[0][0]);
    UNROLLED for (int v = 0; v < SKY_VECTORS; v++) {
        prefetch_sky(&mip, &origins[v], (uintptr_t)across * 2 * sizeof(texel));
        prefetch_sky(&mip, &origins[v], (uintptr_t)across * 2 * sizeof(texel) + CACHE_LINE);
    }
    uint8_t *pixels = canvas_at(to, left, rows.top);
    for (int32_t row = rows.top; row < rows.bottom;) {
        const int32_t end = MIN(row + fetch_rows, rows.bottom);
        sky_fetch f[SKY_VECTORS];
        UNROLLED for (int v = 0; v < SKY_VECTORS; v++) {
            f[v] = fetch_sky(&mip, &origins[v]);
            sky_origin_set(&origins[v], &mip, starts[v],
                           cosines[v] * b->heights[MIN(end, rows.bottom - 1)]);
        }
        for (; row < end; row++, pixels = address_after(pixels, to.stride)) {
            const float height = b->heights[row];
            const uint16_t columns = shown->rows[row];
            prefetch_patch_ahead(pixels);
            if (columns == UINT16_MAX) {
                UNROLLED for (size_t v = 0; v < SKY_VECTORS; v++) {
                    vec_store(pixels + v * sizeof(vec), sky_texels(&f[v], cosines[v] * height));
                }
                continue;
            }
            UNROLLED for (int v = 0; v < SKY_VECTORS; v++) {
                const vec bits = (vec_repeat(1) << vec_lane_indices()) << (left + v * LANES);
                vec_store_where_negative(pixels + (size_t)v * sizeof(vec), -(bits & columns),
                                         sky_texels(&f[v], cosines[v] * height), LANES);
            }
        }
    }
    UNROLLED for (int v = 0; v < SKY_VECTORS; v++) {
        prefetch_sky(&mip, &origins[v], CACHE_LINE);
    }
}

TARGET static void sky(canvas to, const sky_band *b, int32_t left, const stencil *shown) {
    row_range rows = {0, b->rows};
    while (rows.top < rows.bottom && !shown->rows[rows.top]) {
        rows.top++;
    }
    while (rows.top < rows.bottom && !shown->rows[rows.bottom - 1]) {
        rows.bottom--;
    }
    for (int i = 0; rows.top < rows.bottom && i < GROUP_COLUMNS; i += SKY_VECTORS * LANES) {
        draw_sky(to, b, left + i, i, shown, rows);
    }
}
