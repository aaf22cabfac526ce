// The twin of strip_texel, for LANES strips side by side.
//
// A strip's texels are neighbours in memory, so one load fetches four of them. Turned on their side
// they make four vectors: every strip's first texel, every strip's second, and so on. Each of the
// next few rows then only has to choose among those, lane by lane. The slower the strips' pace, the
// more rows one fetch serves, and the fewer choices each row has.
#pragma once

#include <assert.h>

#include "render/kernels/kernel.h"
#include "render/kernels/twin_shade.h"

static_assert((int)FETCHED <= IMAGE_MARGIN, "a load may start at a texture's last texel");

// How many texels past its first a strip may be after some rows.
INLINE int32_t texels_passed(int32_t pace, int32_t rows) {
    return (rows * pace + PACE_ROWS - 1) / PACE_ROWS;
}

INLINE int32_t rows_served(int32_t pace) {
    int32_t rows = BAND_ROWS;
    while (texels_passed(pace, rows - 1) >= FETCHED) {
        rows /= 2;
    }
    return rows;
}

// LANES of a group's strips. As a copy, it is safe from stores to pixels and can stay in registers.
typedef struct strips {
    const texel *texels[LANES];
    vec top, bottom, origin, step, shift;
    vec one;  // texel, with `shift` bits of fraction
    vec bits; // that stand for these strips in a stencil
    shades light;
} strips;

INLINE strips strips_from(const strip_group *g, int left) {
    strips s = {.top = vec_load(g->top + left),
                .bottom = vec_load(g->bottom + left),
                .origin = vec_load(g->origin + left),
                .step = vec_load(g->step + left),
                .shift = vec_load(g->shift + left)};
    s.one = vec_repeat(1) << s.shift;
    s.bits = (vec_repeat(1) << vec_lane_numbers()) << left;
    s.light = shades_of(vec_load(g->red_blue + left), vec_load(g->green + left),
                        vec_load(g->haze + left));
    UNROLLED for (int i = 0; i < LANES; i++) {
        s.texels[i] = g->texels[left + i];
    }
    return s;
}

INLINE vec strips_place(const strips *s, vec y) {
    return s->origin + s->step * y;
}

// The place in row `y`, or in the strip's nearest row.
INLINE vec strips_place_inside(const strips *s, vec y) {
    return strips_place(s, vec_clamp(y, s->top, s->bottom - 1));
}

INLINE vec strips_cover(const strips *s, vec y) {
    return ~vec_less(y, s->top) & vec_less(y, s->bottom);
}

// Where the strips stand in a row that starts a fetch.
typedef struct footing {
    alignas(vec) uint32_t first[LANES]; // the texel
    vec past_second;                    // the place, counted from the start of the next texel
} footing;

// A strip that starts lower down fetches from there, so `inside` may differ from `place`.
INLINE footing strips_footing(const strips *s, vec place, vec inside) {
    footing f = {.past_second = place - inside + (inside | -s->one)};
    vec_store(f.first, inside >> s->shift);
    return f;
}

INLINE void strips_fetch(const strips *s, const footing *f, vec fetched[FETCHED]) {
    const texel *at[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        at[i] = s->texels[i] + f->first[i];
    }
    vec_load_fours(at, fetched);
}

// Each strip reads cache lines of its own, which no processor foresees. So the texels of the band
// below are asked for now, a whole sweep of the frame before they are needed.
INLINE void strips_prefetch(const strips *s, const footing *f, uint32_t pace) {
    const uint32_t ahead = pace * (BAND_ROWS + FETCHED) / PACE_ROWS;
    UNROLLED for (int i = 0; i < LANES; i++) {
        __builtin_prefetch(hint_address(s->texels[i] + f->first[i], ahead * sizeof(texel)), 0, 2);
    }
}

// The texel that each strip shows, which is no more than `passed` after its first.
INLINE vec strips_choose(const strips *s, const vec fetched[FETCHED], vec past_second,
                         int32_t passed) {
    vec chosen = fetched[0];
    UNROLLED for (int n = 1; n <= passed; n++) {
        chosen = vec_select_negative(past_second, chosen, fetched[n]);
        past_second -= s->one;
    }
    return chosen;
}
