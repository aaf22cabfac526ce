// The twin of scalar.c, written once for every width of vector.
//
// Walls are drawn in squares of LANES pixels a side. There are three ways to fetch a square's
// texels, and a group's pace says which is the cheapest that works.
#pragma once

#include <assert.h>

#include "render/kernels/kernel.h"
#include "render/kernels/vec.h"

static_assert((int)LANES <= IMAGE_MARGIN, "a load may start at a texture's last texel");

enum { CACHE_LINE = 64, LINE_TEXELS = CACHE_LINE / sizeof(texel) };

// How many bytes ahead of a store its cache line is asked for.
enum { FILL_AHEAD = 8 * CACHE_LINE, WALLS_AHEAD = 2 * CACHE_LINE };

// A hint never faults, so it may point past the end of `start`, which a pointer sum may not.
INLINE const void *hint_address(const void *start, uintptr_t bytes) {
    return (const void *)((uintptr_t)start + bytes); // NOLINT(performance-no-int-to-ptr)
}

TARGET static void fill(uint8_t *pixels, int32_t count, uint32_t color) {
    const vec colors = vec_repeat(color);
    ptrdiff_t x = 0;
    for (; x + GROUP_COLUMNS <= count; x += GROUP_COLUMNS) {
        __builtin_prefetch(hint_address(pixels + x * PIXEL_BYTES, FILL_AHEAD), 1);
        UNROLLED for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
            vec_store(pixels + (x + i) * PIXEL_BYTES, colors);
        }
    }
    for (; x < count; x++) {
        memcpy(pixels + x * PIXEL_BYTES, &color, sizeof color);
    }
}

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
INLINE void fetch_close(vec rows[LANES], const strip_group *g, const footing *f, int left) {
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
        rows[k] = vec_select(in_upper, upper & TEXEL_COLOR, lower & TEXEL_COLOR);
        place += vec_load(f->step + left);
    }
}

// If no strip skips a texel, which mipmaps see to, a column shows LANES neighbouring ones at most.
INLINE void fetch_gentle(vec rows[LANES], const strip_group *g, const footing *f, int left) {
    UNROLLED for (int n = 0; n < LANES; n++) {
        const int i = left + n;
        const vec at = (f->place[i] + f->step[i] * vec_lane_numbers()) >> STRIP_MOST_SHIFT;
        rows[n] = vec_gather_near(g->texels[i] + f->first[i], at) & TEXEL_COLOR;
    }
    vec_transpose(rows);
}

// Otherwise every texel needs a load of its own. This is strip_texel, for LANES rows at once.
INLINE void fetch_steep(vec rows[LANES], const strip_group *g, int left, int32_t y) {
    const vec ys = (uint32_t)y + vec_lane_numbers();
    UNROLLED for (int n = 0; n < LANES; n++) {
        const int i = left + n;
        const vec inside =
            vec_clamp(ys, vec_repeat((uint32_t)g->top[i]), vec_repeat((uint32_t)g->bottom[i]) - 1);
        const vec at = (g->origin[i] + g->step[i] * inside) >> g->shift[i];
        rows[n] = vec_gather(g->texels[i], at) & TEXEL_COLOR;
    }
    vec_transpose(rows);
}

// Stores the square whose corner is strip `left` and the band's row `row`.
INLINE void store_square(canvas to, const vec rows[LANES], const band *b, const strip_group *g,
                         int left, int32_t row) {
    const int32_t y = b->top + row;
    const canvas corner = canvas_from(to, left, row);
    if (y >= g->all_top && y + LANES <= g->all_bottom) {
        UNROLLED for (int k = 0; k < LANES; k++) {
            vec_store(canvas_at(corner, 0, k), rows[k]);
        }
        return;
    }
    const vec top = vec_load(g->top + left) - (uint32_t)y;
    const vec bottom = vec_load(g->bottom + left) - (uint32_t)y;
    UNROLLED for (int k = 0; k < LANES; k++) {
        const vec here = vec_repeat((uint32_t)k);
        const vec covered = ~vec_less(here, top) & vec_less(here, bottom);
        const vec backdrop = vec_repeat(b->backdrop[row + k]);
        vec_store(canvas_at(corner, 0, k), vec_select(covered, rows[k], backdrop));
    }
}

// Each column reads its own cache lines, which no processor foresees. So the texels of the band
// below are asked for now, a whole sweep of the frame before they are needed.
INLINE void prefetch_next_band(const band *b, const strip_group *g) {
    const uint32_t lines = MIN((g->pace + LINE_TEXELS - 1) / LINE_TEXELS, BAND_ROWS);
    for (uint32_t line = 1; line <= lines; line++) {
        const uint32_t y = (uint32_t)b->top + BAND_ROWS + line * BAND_ROWS / lines;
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

typedef enum fetch { FETCH_CLOSE, FETCH_GENTLE, FETCH_STEEP } fetch;

// `way` is always a constant, so each of the three gets a loop of its own.
INLINE void draw_patch(canvas to, const band *b, const strip_group *g, fetch way) {
    footing footings[BAND_ROWS / LANES];
    for (int32_t row = 0; way != FETCH_STEEP && row < BAND_ROWS; row += LANES) {
        find_footing(&footings[row / LANES], g, b->top + row);
    }
    if (way != FETCH_CLOSE) {
        prefetch_next_band(b, g);
    }
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        UNROLLED for (int k = 0; k < LANES; k++) {
            __builtin_prefetch(hint_address(canvas_at(to, 0, row + k), WALLS_AHEAD), 1);
        }
        for (int left = 0; left < GROUP_COLUMNS; left += LANES) {
            vec rows[LANES];
            if (way == FETCH_CLOSE) {
                fetch_close(rows, g, &footings[row / LANES], left);
            } else if (way == FETCH_GENTLE) {
                fetch_gentle(rows, g, &footings[row / LANES], left);
            } else {
                fetch_steep(rows, g, left, b->top + row);
            }
            store_square(to, rows, b, g, left, row);
        }
    }
}

TARGET static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        const canvas patch = canvas_from(to, n * GROUP_COLUMNS, 0);
        const strip_group *g = &groups[n];
        if (g->pace <= PACE_ROWS / LANES) {
            draw_patch(patch, b, g, FETCH_CLOSE);
        } else if (g->pace <= PACE_ROWS) {
            draw_patch(patch, b, g, FETCH_GENTLE);
        } else {
            draw_patch(patch, b, g, FETCH_STEEP);
        }
    }
}
