// Draws a patch of dense strips, where a texel covers less than two rows. One fetch of simd_fetch.h
// then serves four rows at most, so each selects its texel directly, and no queue moves up.
#pragma once

#include "render/kernels/simd_patch.h"

// With 16 lanes, resampling is faster for all but the commonest patches. With 4, a page's code must
// be small.
enum { DRAWS_ALL_DENSE = LANES == 8 };

// Every number of rows that a fetch may serve divides this.
enum { DENSE_ROWS = 12 };
static_assert(BAND_ROWS % DENSE_ROWS == 0, "a band ends with a fetch");

enum { CHUNKS_PER_FETCH = LANES > 8 ? 2 : 1 };

// Turns the texels of a fetch into those of `count` rows.
INLINE void select_rows(texel_queue *q, int count) {
    vec rows[FETCH_TEXELS] = {q->texels[0]};
    UNROLLED for (int n = 1; n < count; n++) {
        const int farthest = (n * (FETCH_TEXELS - 1) + count - 2) / (count - 1);
        vec past = q->past_second += q->step;
        rows[n] = q->texels[0];
        UNROLLED for (int next = 1; next <= farthest; next++, past -= q->texel_unit) {
            rows[n] = vec_select_negative(past, rows[n], q->texels[next]);
        }
    }
    memcpy(q->texels, rows, sizeof rows);
}

INLINE void draw_fetched_rows(patch_job j, row_cursor *c, int count) {
    struct cursor_lanes *l = c->lanes;
    select_rows(&l->queue, count);
    prepare_texels(j, l, count);
    UNROLLED for (int n = 0; n < count; n++) {
        if (!j.is_covered && n > 0 && c->y == c->bottom) {
            return;
        }
        store_prepared(j, c, 0, l->queue.texels[n]);
        end_row(j, c);
    }
}

// The rows to draw. A background, or a light that is graded, starts with the whole group's.
INLINE row_range rows_of_vector(patch_job j) {
    if (j.op == OP_COPY || j.op == OP_GRADE) {
        return strips_within(j.group, j.rows);
    }
    row_range any = {INT32_MAX, 0};
    const int32_t *tops = j.group->top + j.left;
    const int32_t *bottoms = j.group->bottom + j.left;
    ROLLED for (int i = 0; i < LANES; i++) {
        any.top = MIN(any.top, tops[i]);
        any.bottom = MAX(any.bottom, bottoms[i]);
    }
    return any;
}

// One vector of strips is drawn at a time, so that their addresses can stay in registers.
SPECIALISED void draw_dense(patch_job j, int fetch_rows) {
    j.columns = LANES;
    const row_range shown = j.is_covered ? j.rows : rows_of_vector(j);
    if (shown.top >= j.rows.bottom || shown.bottom <= j.rows.top) {
        return;
    }
    row_cursor c;
    row_cursor_begin(&c, j, shown);
    const strip_lanes strips = strip_lanes_of(j.group, j.left);
    fetch_origin origins[BAND_ROWS];
    fetch_origin *end = origins;
    vec coordinate = strip_lanes_at(&strips, vec_repeat((uint32_t)c.y));
    for (int32_t y = c.y; y < c.bottom; y += fetch_rows) {
        fetch_origin_set(end++, &strips, coordinate, y, j.is_covered);
        coordinate += strips.step * (uint32_t)fetch_rows;
    }
    const texel *chunks[CHUNKS_PER_FETCH * BAND_ROWS];
    const texel **chunk = chunks;
    const uint32_t most = CHUNKS_PER_FETCH * BAND_ROWS / LANES / (uint32_t)fetch_rows;
    const texel **chunks_end =
        CAN_PREFETCH && j.next ? list_chunks(chunks, most, j.next, j.left, j.rows) : chunks;
    const texel *columns[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) {
        columns[i] = j.group->texels[j.left + i];
    }
    for (const fetch_origin *f = origins; f < end; f++) {
        UNROLLED for (int n = 0; n < CHUNKS_PER_FETCH && chunk < chunks_end; n++) {
            prefetch_lines(*chunk++, CHUNK_LINES);
        }
        texel_queue_fetch(&c.lanes->queue, &strips, columns, f);
        const pixel_op op = op_for_fetch(j, &c);
        if (op == OP_SKIP) {
            skip_rows(j, &c, fetch_rows);
        } else if (op == OP_CUT_OUT) {
            draw_fetched_rows(job_with(j, OP_CUT_OUT), &c, fetch_rows);
        } else {
            draw_fetched_rows(j, &c, fetch_rows);
        }
    }
}

INLINE void draw_dense_at_rate(patch_job j, bool is_covered) {
    j.is_covered = is_covered;
    if (!DRAWS_ALL_DENSE || rows_fit(j.group, 4, FETCH_TEXELS)) {
        draw_dense(j, 4);
    } else if (rows_fit(j.group, 3, FETCH_TEXELS)) {
        draw_dense(j, 3);
    } else if (rows_fit(j.group, 2, FETCH_TEXELS)) {
        draw_dense(j, 2);
    } else {
        draw_dense(j, 1);
    }
}

INLINE bool needs_no_mask(patch_job j) {
    return j.is_covered && (j.rows.bottom - j.rows.top) % DENSE_ROWS == 0;
}

INLINE void draw_dense_with(patch_job j, pixel_op op) {
    if (!DRAWS_ALL_DENSE || needs_no_mask(j)) {
        draw_dense_at_rate(job_with(j, op), true);
    } else {
        draw_dense_at_rate(job_with(j, op), false);
    }
}

INLINE bool can_draw_dense(patch_job j) {
    if (DRAWS_ALL_DENSE) {
        return j.group->texel_rows <= 1;
    }
    return j.group->texel_rows == 1 && needs_no_mask(j) && (j.op == OP_COPY || j.op == OP_SHADE);
}

// Draws LANES strips of such a patch. Within its caller's loops it would have too few registers.
NOT_INLINED void draw_dense_vector(const patch_job *j) {
    if (j->op == OP_COPY) {
        draw_dense_with(*j, OP_COPY);
    } else if (j->op == OP_SHADE || !DRAWS_ALL_DENSE) {
        draw_dense_with(*j, OP_SHADE);
    } else if (j->op == OP_GRADE) {
        draw_dense_with(*j, OP_GRADE);
    } else {
        draw_dense_with(*j, OP_BLEND);
    }
}
