// The twin of scalar.c for any width of vector. An instruction set's file defines these two,
// includes this file, and then supplies the three primitives below.
//
//   LANES    the 32-bit numbers in a vector: 4, 8 or 16
//   TARGET   the attribute that lets a function use the instructions
//
// A texture is stored by columns and the frame by rows. So walls are drawn in squares of LANES
// pixels a side: fetched column by column, turned over in registers, and stored row by row.
#pragma once

#include <assert.h>
#include <string.h>

#include "render/kernels/kernel.h"

#define INLINE TARGET __attribute__((always_inline)) static inline
#define UNROLLED _Pragma("GCC unroll 16")

// C's operators work on these lane by lane, and a comparison gives all ones where it holds.
typedef uint32_t vec __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef int32_t signed_vec __attribute__((vector_size(sizeof(vec))));

// Lane k of the result is lane `at[k]` of `from`. Where there is no such lane, it is anything.
INLINE vec vec_permute(vec from, vec at);
// Lane k of the result is `from[at[k]]`.
INLINE vec vec_gather(const uint32_t *from, vec at);
// Swaps lane k of vector i with lane i of vector k.
INLINE void vec_transpose(vec square[LANES]);

static_assert((int)LANES <= IMAGE_MARGIN, "a load may start at a texture's last texel");

// How far ahead of a store its cache line is asked for.
enum { CACHE_LINE = 64, FILL_AHEAD = 8 * CACHE_LINE, WALLS_AHEAD = 2 * CACHE_LINE };

INLINE vec vec_load(const void *from) {
    vec v;
    memcpy(&v, from, sizeof v);
    return v;
}

INLINE void vec_store(void *to, vec v) {
    memcpy(to, &v, sizeof v);
}

INLINE vec vec_repeat(uint32_t value) {
    return (vec){0} + value;
}

INLINE vec vec_lane_numbers(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vec_load(numbers);
}

INLINE vec vec_less(vec a, vec b) {
    return (vec)((signed_vec)a < (signed_vec)b);
}

INLINE vec vec_select(vec mask, vec if_set, vec if_clear) {
    return (mask & if_set) | (~mask & if_clear);
}

// The row of a strip that is nearest to `y`. An empty strip has no step, so any row serves.
INLINE vec nearest_row(vec y, vec top, vec bottom) {
    return vec_select(vec_less(y, top), top, vec_select(vec_less(y, bottom), y, bottom - 1));
}

// A hint never faults, so the address may lie past the end of the frame.
INLINE void prefetch_for_store(const uint8_t *pixels, uintptr_t ahead) {
    __builtin_prefetch((const void *)((uintptr_t)pixels + ahead), 1); // NOLINT(*-int-to-ptr)
}

TARGET static void fill(uint8_t *pixels, int32_t count, uint32_t color) {
    const vec colors = vec_repeat(color);
    ptrdiff_t x = 0;
    for (; x + GROUP_COLUMNS <= count; x += GROUP_COLUMNS) {
        prefetch_for_store(pixels + x * PIXEL_BYTES, FILL_AHEAD);
        UNROLLED for (int i = 0; i < GROUP_COLUMNS; i += LANES) {
            vec_store(pixels + (x + i) * PIXEL_BYTES, colors);
        }
    }
    for (; x < count; x++) {
        memcpy(pixels + x * PIXEL_BYTES, &color, sizeof color);
    }
}

// The columns of the square whose corner is strip `left` and row `y`, when no strip skips texels.
// LANES rows then show at most LANES neighbouring texels: one load, and one permute to stretch it.
INLINE void fetch_gentle(vec square[LANES], const strip_group *g, int left, int32_t y) {
    const vec origin = vec_load(g->origin + left);
    const vec step = vec_load(g->step + left);
    const vec shift = vec_load(g->shift + left);
    const vec row = vec_repeat((uint32_t)y);
    const vec inside = nearest_row(row, vec_load(g->top + left), vec_load(g->bottom + left));
    const vec first = (origin + step * inside) >> shift;
    // Counted from that first texel, places are small, and can all have the same shift.
    const vec widen = STRIP_MOST_SHIFT - shift;
    const vec place = (origin + step * row - (first << shift)) << widen;
    const vec stride = step << widen;
    UNROLLED for (int i = 0; i < LANES; i++) {
        const vec at = (place[i] + stride[i] * vec_lane_numbers()) >> STRIP_MOST_SHIFT;
        square[i] = vec_permute(vec_load(g->texels[left + i] + first[i]), at);
    }
}

// The same for any strips, with a load for every texel.
INLINE void fetch_steep(vec square[LANES], const strip_group *g, int left, int32_t y) {
    const vec rows = (uint32_t)y + vec_lane_numbers();
    UNROLLED for (int n = 0; n < LANES; n++) {
        const int i = left + n;
        const vec inside =
            nearest_row(rows, vec_repeat((uint32_t)g->top[i]), vec_repeat((uint32_t)g->bottom[i]));
        square[n] = vec_gather(g->texels[i], (g->origin[i] + g->step[i] * inside) >> g->shift[i]);
    }
}

INLINE void draw_square(canvas to, const band *b, const strip_group *g, int left, int32_t row) {
    const int32_t y = b->top + row;
    vec square[LANES];
    if (g->steep) {
        fetch_steep(square, g, left, y);
    } else {
        fetch_gentle(square, g, left, y);
    }
    vec_transpose(square);

    if (y >= g->all_top && y + LANES <= g->all_bottom) {
        UNROLLED for (int k = 0; k < LANES; k++) {
            vec_store(canvas_at(to, left, row + k), square[k] & TEXEL_COLOR);
        }
        return;
    }
    const vec top = vec_load(g->top + left);
    const vec bottom = vec_load(g->bottom + left);
    UNROLLED for (int k = 0; k < LANES; k++) {
        const vec here = vec_repeat((uint32_t)(y + k));
        const vec covered = ~vec_less(here, top) & vec_less(here, bottom);
        const vec backdrop = vec_repeat(b->backdrop[row + k]);
        vec_store(canvas_at(to, left, row + k),
                  vec_select(covered, square[k] & TEXEL_COLOR, backdrop));
    }
}

TARGET static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        const canvas patch = canvas_from(to, n * GROUP_COLUMNS, 0);
        for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
            UNROLLED for (int k = 0; k < LANES; k++) {
                prefetch_for_store(canvas_at(patch, 0, row + k), WALLS_AHEAD);
            }
            for (int left = 0; left < GROUP_COLUMNS; left += LANES) {
                draw_square(patch, b, &groups[n], left, row);
            }
        }
    }
}
