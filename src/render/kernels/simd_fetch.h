// The SIMD version of strip_texel, for LANES strips side by side.
//
// A strip's texels are neighbours in memory, so one load fetches four of them. Transposed, the
// loads make four vectors: every strip's first texel, every strip's second, and so on. Each of the
// next few rows then only selects among those, lane by lane. The lower the strips' texel rate, the
// more rows one fetch serves, and the fewer selections each row needs.
#pragma once

#include <assert.h>

#include "render/kernels/kernel.h"
#include "render/kernels/simd_shade.h"

static_assert((int)FETCH_TEXELS <= IMAGE_MARGIN, "a load may start at a texture's last texel");

// How many texels past its first a strip may be after some rows.
INLINE int32_t texels_passed(int32_t texel_rate, int32_t rows) {
    return (rows * texel_rate + TEXEL_RATE_ROWS - 1) / TEXEL_RATE_ROWS;
}

INLINE int32_t rows_per_fetch(int32_t texel_rate) {
    int32_t rows = BAND_ROWS;
    while (texels_passed(texel_rate, rows - 1) >= FETCH_TEXELS) {
        rows /= 2;
    }
    return rows;
}

// LANES of a group's strips. As a copy, it is safe from stores to pixels and can stay in registers.
typedef struct strip_vec {
    const texel *texels[LANES];
    vec top, bottom, origin, step, shift;
    vec texel_unit; // 1.0 in each strip's fixed point
    vec bits;       // each strip's bit in a stencil
    shade_vec light;
} strip_vec;

INLINE strip_vec strip_vec_load(const strip_group *g, int left) {
    strip_vec s = {.top = vec_load(g->top + left),
                   .bottom = vec_load(g->bottom + left),
                   .origin = vec_load(g->origin + left),
                   .step = vec_load(g->step + left),
                   .shift = vec_load(g->shift + left)};
    s.texel_unit = vec_repeat(1) << s.shift;
    s.bits = (vec_repeat(1) << vec_lane_indices()) << left;
    s.light = shade_vec_of(vec_load(g->red_blue + left), vec_load(g->green + left),
                           vec_load(g->fog_color + left));
    UNROLLED for (int i = 0; i < LANES; i++) {
        s.texels[i] = g->texels[left + i];
    }
    return s;
}

INLINE vec strip_vec_coordinate(const strip_vec *s, vec y) {
    return s->origin + s->step * y;
}

// The texture coordinate in row `y`, or in the strip's nearest row.
INLINE vec strip_vec_coordinate_inside(const strip_vec *s, vec y) {
    return strip_vec_coordinate(s, vec_clamp(y, s->top, s->bottom - 1));
}

INLINE vec strip_vec_covers(const strip_vec *s, vec y) {
    return ~vec_less(y, s->top) & vec_less(y, s->bottom);
}

// The strips' texture coordinates in the first row of a fetch.
typedef struct fetch_origin {
    alignas(vec) uint32_t first[LANES]; // the index of the first texel to fetch
    vec past_second;                    // the coordinate minus the second texel's start
} fetch_origin;

// A strip that starts lower down fetches from its top, so `inside` may differ from `coordinate`.
INLINE fetch_origin fetch_origin_at(const strip_vec *s, vec coordinate, vec inside) {
    fetch_origin f = {.past_second = coordinate - inside + (inside | -s->texel_unit)};
    vec_store(f.first, inside >> s->shift);
    return f;
}

INLINE void fetch_texels(const strip_vec *s, const fetch_origin *f, vec fetched[FETCH_TEXELS]) {
    const texel *at[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        at[i] = s->texels[i] + f->first[i];
    }
    vec_load_transposed(at, fetched);
}

// Each strip reads its own cache lines, which the hardware prefetcher cannot predict. So the texels
// of the band below are prefetched now, one band before they are needed.
INLINE void prefetch_texels(const strip_vec *s, const fetch_origin *f, uint32_t texel_rate) {
    const uint32_t ahead = texel_rate * (BAND_ROWS + FETCH_TEXELS) / TEXEL_RATE_ROWS;
    UNROLLED for (int i = 0; i < LANES; i++) {
        __builtin_prefetch(hint_address(s->texels[i] + f->first[i], ahead * sizeof(texel)), 0, 2);
    }
}

// The texel that each strip shows, which is no more than `passed` after its first.
INLINE vec select_texels(const strip_vec *s, const vec fetched[FETCH_TEXELS], vec past_second,
                         int32_t passed) {
    vec chosen = fetched[0];
    UNROLLED for (int n = 1; n <= passed; n++) {
        chosen = vec_select_negative(past_second, chosen, fetched[n]);
        past_second -= s->texel_unit;
    }
    return chosen;
}
