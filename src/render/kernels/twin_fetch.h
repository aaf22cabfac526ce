// The three ways to fetch the texels of a square of LANES strips by LANES rows. Each gives a vector
// for each row, with only the bits of a texel that are in `kept`.
#pragma once

#include <assert.h>

#include "render/kernels/kernel.h"
#include "render/kernels/vec.h"

static_assert((int)LANES <= IMAGE_MARGIN, "a load may start at a texture's last texel");

enum { LINE_TEXELS = CACHE_LINE / sizeof(texel) };

// Where a group's strips stand in one row of squares. Counted from the first texel that a strip
// shows there, places are small, so all can have STRIP_MOST_SHIFT bits of fraction.
typedef struct footing {
    alignas(vec) uint32_t first[GROUP_COLUMNS];
    uint32_t place[GROUP_COLUMNS];
    uint32_t step[GROUP_COLUMNS];
} footing;

INLINE void find_footing(footing *f, const strip_group *g, int32_t y) {
    const vec row = vec_repeat((uint32_t)y);
    UNROLLED for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
        const vec origin = vec_load(g->origin + i);
        const vec step = vec_load(g->step + i);
        const vec shift = vec_load(g->shift + i);
        const vec inside = vec_clamp(row, vec_load(g->top + i), vec_load(g->bottom + i) - 1);
        const vec first = (origin + step * inside) >> shift;
        const vec widen = STRIP_MOST_SHIFT - shift;
        vec_store(f->first + i, first);
        vec_store(f->place + i, (origin + step * row - (first << shift)) << widen);
        vec_store(f->step + i, step << widen);
    }
}

// Close to a wall, each column of a square shows two texels at most, and a row only has to choose.
INLINE void fetch_close(vec rows[LANES], const strip_group *g, const footing *f, int left,
                        uint32_t kept) {
    const texel *at[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        at[i] = g->texels[left + i] + f->first[left + i];
    }
    vec upper;
    vec lower;
    vec_load_pairs(at, &upper, &lower);
    vec place = vec_load(f->place + left);
    UNROLLED for (int k = 0; k < LANES; k++) {
        const vec in_upper = vec_less(place, vec_repeat(1 << STRIP_MOST_SHIFT));
        rows[k] = vec_select(in_upper, upper & kept, lower & kept);
        place += vec_load(f->step + left);
    }
}

// If no strip skips a texel, which mipmaps see to, a column shows LANES neighbouring ones at most.
INLINE void fetch_gentle(vec rows[LANES], const strip_group *g, const footing *f, int left,
                         uint32_t kept) {
    UNROLLED for (int n = 0; n < LANES; n++) {
        const int i = left + n;
        const vec at = (f->place[i] + f->step[i] * vec_lane_numbers()) >> STRIP_MOST_SHIFT;
        rows[n] = vec_gather_near(g->texels[i] + f->first[i], at) & kept;
    }
    vec_transpose(rows);
}

// Otherwise every texel needs a load of its own. This is strip_texel, for LANES rows at once.
INLINE void fetch_steep(vec rows[LANES], const strip_group *g, int left, int32_t y, uint32_t kept) {
    const vec ys = (uint32_t)y + vec_lane_numbers();
    UNROLLED for (int n = 0; n < LANES; n++) {
        const int i = left + n;
        const vec inside =
            vec_clamp(ys, vec_repeat((uint32_t)g->top[i]), vec_repeat((uint32_t)g->bottom[i]) - 1);
        const vec at = (g->origin[i] + g->step[i] * inside) >> g->shift[i];
        rows[n] = vec_gather(g->texels[i], at) & kept;
    }
    vec_transpose(rows);
}

// Each column reads its own cache lines, which no processor foresees. So the texels of the band
// below are asked for now, a whole sweep of the frame before they are needed.
INLINE void prefetch_next_band(int32_t top, const strip_group *g) {
    const uint32_t lines = MIN((g->pace + LINE_TEXELS - 1) / LINE_TEXELS, BAND_ROWS);
    for (uint32_t line = 1; line <= lines; line++) {
        const uint32_t y = (uint32_t)top + BAND_ROWS + line * BAND_ROWS / lines;
        uint32_t bytes[GROUP_COLUMNS];
        UNROLLED for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
            const vec place = vec_load(g->origin + i) + vec_load(g->step + i) * y;
            vec_store(bytes + i, (place >> vec_load(g->shift + i)) * (uint32_t)sizeof(texel));
        }
        UNROLLED for (int i = 0; i < GROUP_COLUMNS; i++) {
            __builtin_prefetch(hint_address(g->texels[i], bytes[i]), 0, 2);
        }
    }
}
