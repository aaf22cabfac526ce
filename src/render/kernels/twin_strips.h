// The twins of the kernels that draw strips: `walls`, `shaded_walls` and `layer`.
//
// Strips are drawn in squares of LANES pixels a side. There are three ways to fetch a square's
// texels, and a group's pace says which is the cheapest that works.
#pragma once

#include "render/kernels/twin_fetch.h"
#include "render/kernels/twin_shade.h"

// How many bytes ahead of a store its cache line is asked for.
enum { WALLS_AHEAD = 2 * CACHE_LINE };

// Which of a square's strips cover its row `k`. `top` and `bottom` count from its first row.
INLINE vec covered_in(int k, vec top, vec bottom) {
    const vec here = vec_repeat((uint32_t)k);
    return ~vec_less(here, top) & vec_less(here, bottom);
}

typedef enum finish { FINISH_PLAIN, FINISH_SHADED, FINISH_BLENDED } finish;

// One call of a kernel, for one patch.
typedef struct job {
    canvas to;
    int32_t top;
    const strip_group *group;
    finish finish;
    const uint32_t *backdrop; // for FINISH_PLAIN
    const stencil *shown;     // for FINISH_BLENDED
} job;

// Stores the square whose corner is strip `left` and the band's row `row`.
INLINE void store_square(job j, const vec rows[LANES], int left, int32_t row) {
    const strip_group *g = j.group;
    const int32_t y = j.top + row;
    const canvas corner = canvas_from(j.to, left, row);
    const shades s = shades_of(vec_load(g->red_blue + left), vec_load(g->green + left),
                               vec_load(g->haze + left));
    if (j.finish != FINISH_BLENDED && y >= g->all_top && y + LANES <= g->all_bottom) {
        UNROLLED for (int k = 0; k < LANES; k++) {
            vec_store(canvas_at(corner, 0, k),
                      j.finish == FINISH_PLAIN ? rows[k] : shaded(rows[k], &s));
        }
        return;
    }
    const vec top = vec_load(g->top + left) - (uint32_t)y;
    const vec bottom = vec_load(g->bottom + left) - (uint32_t)y;
    const vec bits = vec_repeat(1U << left) << vec_lane_numbers();
    UNROLLED for (int k = 0; k < LANES; k++) {
        uint8_t *pixels = canvas_at(corner, 0, k);
        const vec under =
            j.finish == FINISH_PLAIN ? vec_repeat(j.backdrop[row + k]) : vec_load(pixels);
        vec covered = covered_in(k, top, bottom);
        vec over = rows[k];
        if (j.finish == FINISH_SHADED) {
            over = shaded(over, &s);
        } else if (j.finish == FINISH_BLENDED) {
            over = blended(over, &s, under);
            covered &= (vec)((bits & j.shown->rows[row + k]) == bits);
        }
        vec_store(pixels, vec_select(covered, over, under));
    }
}

// A small sprite leaves most of its patch alone.
INLINE bool square_is_blank(job j, int left, int32_t row) {
    uint32_t columns = 0;
    UNROLLED for (int k = 0; k < LANES; k++) {
        columns |= j.shown->rows[row + k];
    }
    return !(columns & stencil_columns(left, left + LANES)) ||
           !strips_touch(j.group, j.top + row, LANES);
}

typedef enum fetch { FETCH_CLOSE, FETCH_GENTLE, FETCH_STEEP } fetch;

// `way` and the finish are always constants, so each pair gets a loop of its own.
INLINE void draw_squares(job j, fetch way) {
    const strip_group *g = j.group;
    const uint32_t kept = j.finish == FINISH_PLAIN ? TEXEL_COLOR : UINT32_MAX;
    footing footings[BAND_ROWS / LANES];
    for (int32_t row = 0; way != FETCH_STEEP && row < BAND_ROWS; row += LANES) {
        find_footing(&footings[row / LANES], g, j.top + row);
    }
    if (way != FETCH_CLOSE && j.finish != FINISH_BLENDED) {
        prefetch_next_band(j.top, g);
    }
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        UNROLLED for (int k = 0; k < LANES; k++) {
            __builtin_prefetch(hint_address(canvas_at(j.to, 0, row + k), WALLS_AHEAD), 1);
        }
        for (int left = 0; left < GROUP_COLUMNS; left += LANES) {
            if (j.finish == FINISH_BLENDED && square_is_blank(j, left, row)) {
                continue;
            }
            vec rows[LANES];
            if (way == FETCH_CLOSE) {
                fetch_close(rows, g, &footings[row / LANES], left, kept);
            } else if (way == FETCH_GENTLE) {
                fetch_gentle(rows, g, &footings[row / LANES], left, kept);
            } else {
                fetch_steep(rows, g, left, j.top + row, kept);
            }
            store_square(j, rows, left, row);
        }
    }
}

INLINE void draw_patch(job j) {
    if (j.group->pace <= PACE_ROWS / LANES) {
        draw_squares(j, FETCH_CLOSE);
    } else if (j.group->pace <= PACE_ROWS) {
        draw_squares(j, FETCH_GENTLE);
    } else {
        draw_squares(j, FETCH_STEEP);
    }
}

TARGET static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        draw_patch((job){canvas_from(to, n * GROUP_COLUMNS, 0), b->top, &groups[n], FINISH_PLAIN,
                         .backdrop = b->backdrop});
    }
}

TARGET static void shaded_walls(canvas to, const band *b, const strip_group *groups,
                                int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        draw_patch((job){canvas_from(to, n * GROUP_COLUMNS, 0), b->top, &groups[n],
                         .finish = FINISH_SHADED});
    }
}

TARGET static void layer(canvas to, int32_t top, const strip_group *g, const stencil *shown) {
    draw_patch((job){to, top, g, FINISH_BLENDED, .shown = shown});
}
