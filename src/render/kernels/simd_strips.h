// The SIMD versions of the kernels that draw strips: `walls`, `shaded_walls`, `graded_walls` and
// `blend`.
#pragma once

#include "render/kernels/simd_dense.h"
#include "render/kernels/simd_queue.h"
#include "render/kernels/simd_resample.h"

SPECIALISED void draw_resampled(patch_job j) {
    row_cursor c;
    row_cursor_begin(&c, j, strips_within(j.group, j.rows));
    while (c.y < c.bottom) {
        const int32_t count = MIN(c.bottom - c.y, RESAMPLED_ROWS);
        resampled texels;
        resample(&texels, (strip_pass){j.group, j.left}, c.y, count);
        ROLLED for (int32_t row = 0; row < count; row++) {
            FOR_EACH_VECTOR(j, left) {
                const vec some = vec_load(&texels.rows[row][left]);
                if (j.op != OP_BLEND || !vec_is_zero(some ^ TEXEL_TRANSPARENT)) {
                    store_pixels(j, &c, left, apply_op(j, some, &c.lanes[left / LANES].light));
                }
            }
            end_row(j, &c);
        }
    }
}

// Whether the stencil hides all of a vector's columns.
INLINE bool is_hidden(patch_job j) {
    return j.op == OP_BLEND && j.shown->is_even &&
           !(j.shown->rows[0] & stencil_columns(j.left, j.left + LANES));
}

// With four lanes a queue beats resampling even where it moves up in every row.
INLINE void draw_patch(patch_job j, bool is_covered) {
    j.is_covered = is_covered;
    j.columns = PASS_COLUMNS;
    if (can_draw_dense(j)) {
        ROLLED for (patch_job some = j; some.left < GROUP_COLUMNS; some.left += LANES) {
            if (!is_hidden(some)) {
                draw_dense_vector(&some);
            }
        }
        return;
    }
    const int32_t least_rows = (int)LANES == FETCH_TEXELS ? 1 : 2;
    const bool has_queues = DRAWS_ALL_DENSE || j.group->texel_rows >= least_rows;
    if (j.next && has_queues) {
        prefetch_magnified(j.next, j.rows.top);
    } else if (j.next) {
        prefetch_gathers(j.next, j.rows);
    }
    ROLLED for (j.left = 0; j.left < GROUP_COLUMNS; j.left += PASS_COLUMNS) {
        if (has_queues) {
            draw_by_queues(j);
        } else {
            draw_resampled(j);
        }
    }
}

// Covered patches are the commonest, and need no masks.
INLINE void draw_wall_patch(patch_job j) {
    if (strips_cover(j.group, j.rows)) {
        draw_patch(j, true);
    } else if (strips_touch(j.group, j.rows)) {
        draw_patch(j, false);
    }
}

INLINE void fill_patch(canvas to, const band *b, row_range rows, uint32_t color) {
    const vec colors = vec_repeat(color);
    uint8_t *pixels = address_after(to.pixels, (rows.top - b->rows.top) * to.stride);
    for (int32_t y = rows.top; y < rows.bottom; y++, pixels = address_after(pixels, to.stride)) {
        prefetch_patch_ahead(pixels);
        UNROLLED for (int left = 0; left < GROUP_COLUMNS; left += LANES) {
            vec_store(pixels + (ptrdiff_t)left * PIXEL_BYTES, colors);
        }
    }
}

INLINE void draw_background(canvas to, const band *b, int32_t top, int32_t bottom) {
    fill_patch(to, b, (row_range){top, MIN(bottom, b->first_floor_row)}, b->ceiling);
    fill_patch(to, b, (row_range){MAX(top, b->first_floor_row), bottom}, b->floor);
}

TARGET static void walls(canvas to, const band *given, const strip_group *groups, int32_t count) {
    const band b = *given;
    for (const strip_group *g = groups; g < groups + count; g++) {
        const strip_group *next = group_to_prefetch(g, groups + count, b.rows);
        if (!strips_cover(g, b.rows)) {
            const int32_t top = CLAMP(g->any_top, b.rows.top, b.rows.bottom);
            draw_background(to, &b, b.rows.top, top);
            draw_background(to, &b, MAX(g->any_bottom, top), b.rows.bottom);
        }
        draw_wall_patch((patch_job){to, b.rows, g, &b, .next = next, .op = OP_COPY});
        to = canvas_from(to, GROUP_COLUMNS, 0);
    }
}

TARGET static void shaded_walls(canvas to, row_range rows, const strip_group *groups,
                                int32_t count) {
    for (const strip_group *g = groups; g < groups + count; g++) {
        const strip_group *next = group_to_prefetch(g, groups + count, rows);
        draw_wall_patch((patch_job){to, rows, g, .next = next, .op = OP_SHADE});
        to = canvas_from(to, GROUP_COLUMNS, 0);
    }
}

TARGET static void graded_walls(canvas to, row_range rows, const strip_group *g,
                                const strip_slopes *slopes) {
    const patch_job j = {to, rows, g, .slopes = slopes, .op = OP_GRADE};
    if ((int)LANES > FETCH_TEXELS) {
        draw_wall_patch(j);
    } else if (strips_touch(g, rows)) { // a page's code must be small, and masks cost little here
        draw_patch(j, false);
    }
}

TARGET static void blend(canvas to, row_range rows, const strip_group *g, const stencil *shown) {
    const row_range within = strips_within(g, rows);
    if (within.top >= within.bottom) {
        return;
    }
    // A sprite's strips usually have the same rows, and walls hide whole columns of it.
    if (strips_cover(g, within) && shown->is_even) {
        draw_patch((patch_job){canvas_from(to, 0, within.top - rows.top), within, g, .shown = shown,
                               .op = OP_BLEND},
                   true);
    } else {
        draw_patch((patch_job){to, rows, g, .shown = shown, .op = OP_BLEND}, false);
    }
}
