// The twins of the kernels that draw strips: `walls`, `shaded_walls` and `layer`.
#pragma once

#include "render/kernels/twin_fetch.h"
#include "render/kernels/twin_shade.h"

// Stands for every pace at which a fetch serves only one row.
enum { PACE_STEEP = FETCHED * PACE_ROWS };

typedef enum finish { FINISH_PLAIN, FINISH_SHADED, FINISH_BLENDED } finish;

// One call of a kernel, for one patch.
typedef struct job {
    canvas to;
    int32_t top;
    const strip_group *group;
    const uint32_t *backdrop; // for FINISH_PLAIN
    const stencil *shown;     // for FINISH_BLENDED
    // These are always constants, so the compiler writes a loop for each combination.
    finish finish;
    bool is_whole; // the strips cover every pixel
    int32_t pace;  // the group's, or more
} job;

// All of the finish that does not depend on what is underneath.
INLINE vec finished(job j, vec texels, const shades *light) {
    if (j.finish == FINISH_BLENDED) {
        return texels;
    }
    return j.finish == FINISH_PLAIN ? texels & TEXEL_COLOR : shaded(texels, light);
}

// The rest of it, for a row of which the strips may leave some as it is.
INLINE vec masked(job j, const strips *s, int32_t row, vec texels, const uint8_t *pixels) {
    vec covered = strips_cover(s, vec_repeat((uint32_t)(j.top + row)));
    const vec under = j.finish == FINISH_PLAIN ? vec_repeat(j.backdrop[row]) : vec_load(pixels);
    if (j.finish == FINISH_BLENDED) {
        covered &= (vec)((s->bits & j.shown->rows[row]) == s->bits);
        covered &= (vec)(texels != TEXEL_TRANSPARENT);
        texels = blended(texels, &s->light, under);
    }
    return vec_select_negative(covered, texels, under);
}

// A small sprite leaves most of its patch alone.
INLINE bool rows_are_blank(job j, int left, int32_t first, int32_t rows) {
    uint32_t columns = 0;
    UNROLLED for (int32_t k = 0; k < rows; k++) {
        columns |= j.shown->rows[first + k];
    }
    return !(columns & stencil_columns(left, left + LANES)) ||
           !strips_touch(j.group, j.top + first, rows);
}

// Much of a sprite's picture is empty, and would leave every pixel as it is.
INLINE bool is_transparent(const vec fetched[FETCHED]) {
    vec others = {0};
    UNROLLED for (int n = 0; n < FETCHED; n++) {
        others |= fetched[n] ^ TEXEL_TRANSPARENT;
    }
    return vec_is_zero(others);
}

// Draws the rows that one fetch serves, from `first` on, and moves `*pixels` past them.
INLINE void draw_rows(job j, const strips *s, const footing *f, int32_t first, uint8_t **pixels) {
    const int32_t rows = rows_served(j.pace);
    const bool rows_are_fewer = rows < FETCHED; // whichever are fewer get the finish
    vec fetched[FETCHED];
    strips_fetch(s, f, fetched);
    if (j.finish == FINISH_BLENDED && is_transparent(fetched)) {
        *pixels = address_after(*pixels, rows * j.to.stride);
        return;
    }
    UNROLLED for (int n = 0; n < FETCHED; n++) {
        fetched[n] = rows_are_fewer ? fetched[n] : finished(j, fetched[n], &s->light);
    }
    vec past_second = f->past_second;
    uint8_t *row = *pixels;
    UNROLLED for (int32_t k = 0; k < rows; k++) {
        vec texels = strips_choose(s, fetched, past_second, texels_passed(j.pace, k));
        texels = rows_are_fewer ? finished(j, texels, &s->light) : texels;
        __builtin_prefetch(hint_address(row, PATCHES_AHEAD), 1);
        vec_store(row, j.is_whole ? texels : masked(j, s, first + k, texels, row));
        past_second += s->step;
        row = address_after(row, j.to.stride);
    }
    *pixels = row;
}

// Draws LANES strips, from the top of the band to its bottom.
SPECIALISED void draw_strips(job j, int left) {
    const strips s = strips_from(j.group, left);
    const int32_t rows = rows_served(j.pace);
    const int32_t fetches = BAND_ROWS / rows;
    footing footings[BAND_ROWS];
    vec y = vec_repeat((uint32_t)j.top);
    vec place = strips_place(&s, y);
    UNROLLED for (int32_t n = 0; n < fetches; n++) {
        footings[n] = strips_footing(&s, place, j.is_whole ? place : strips_place_inside(&s, y));
        place += s.step * (uint32_t)rows;
        y += (uint32_t)rows;
    }
    // Only a brisk pace comes to a new cache line in most bands, and a quicker one to several.
    const bool prefetches = j.finish != FINISH_BLENDED && rows <= FETCHED;
    if (prefetches && j.pace <= PACE_ROWS) {
        strips_prefetch(&s, &footings[fetches - 1], PACE_ROWS);
    }
    uint8_t *pixels = canvas_at(j.to, left, 0);
    ROLLED for (int32_t n = 0; n < fetches; n++) {
        if (j.finish == FINISH_BLENDED && rows_are_blank(j, left, n * rows, rows)) {
            pixels = address_after(pixels, rows * j.to.stride);
            continue;
        }
        if (prefetches && j.pace > PACE_ROWS && n * rows % FETCHED == 0) {
            strips_prefetch(&s, &footings[n], j.group->pace);
        }
        draw_rows(j, &s, &footings[n], n * rows, &pixels);
    }
}

INLINE void draw_at_pace(job j, int32_t pace) {
    j.pace = pace;
    ROLLED for (int left = 0; left < GROUP_COLUMNS; left += LANES) {
        draw_strips(j, left);
    }
}

// 3, 6, 16 and 48 are the quickest paces at which a fetch serves 16, 8, 4 and 2 rows. Whole patches
// are the commonest, so they get the most loops.
SPECIALISED void draw_patch(job j, bool is_whole) {
    j.is_whole = is_whole;
    const uint32_t pace = j.group->pace;
    if (pace <= 1 && is_whole) {
        draw_at_pace(j, 1);
    } else if (pace <= 2 && is_whole) {
        draw_at_pace(j, 2);
    } else if (pace <= 3) {
        draw_at_pace(j, 3);
    } else if (pace <= 6) {
        draw_at_pace(j, 6);
    } else if (pace <= 16) {
        draw_at_pace(j, 16);
    } else if (pace <= 48 && is_whole) {
        draw_at_pace(j, 48);
    } else {
        draw_at_pace(j, PACE_STEEP);
    }
}

INLINE void draw_patches(job j, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        if (j.top >= j.group->all_top && j.top + BAND_ROWS <= j.group->all_bottom) {
            draw_patch(j, true);
        } else {
            draw_patch(j, false);
        }
        j.to = canvas_from(j.to, GROUP_COLUMNS, 0);
        j.group++;
    }
}

TARGET static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    draw_patches((job){to, b->top, groups, b->backdrop, .finish = FINISH_PLAIN}, count);
}

TARGET static void shaded_walls(canvas to, const band *b, const strip_group *groups,
                                int32_t count) {
    draw_patches((job){to, b->top, groups, .finish = FINISH_SHADED}, count);
}

TARGET static void layer(canvas to, int32_t top, const strip_group *g, const stencil *shown) {
    draw_patch((job){to, top, g, .shown = shown, .finish = FINISH_BLENDED}, false);
}
