// Draws a patch from the queues of simd_fetch.h.
#pragma once

#include "render/kernels/simd_patch.h"

INLINE void draw_queued_row(patch_job j, row_cursor *c) {
    FOR_EACH_VECTOR(left) {
        struct cursor_lanes *l = &c->lanes[left / LANES];
        const vec texels = texel_queue_step(&l->queue);
        store_pixels(j, c, left, j.op == OP_GRADE ? shaded(texels, &l->light) : texels);
    }
    end_row(j, c);
}

INLINE void advance_queues(row_cursor *c) {
    FOR_EACH_VECTOR(left) {
        texel_queue_advance(&c->lanes[left / LANES].queue);
    }
}

// Draws the rows that one fetch serves. A texel that covers many of them is shaded only once,
// unless its light changes from row to row.
INLINE void draw_queued(patch_job j, row_cursor *c, int32_t texel_rows) {
    FOR_EACH_VECTOR(left) {
        struct cursor_lanes *l = &c->lanes[left / LANES];
        UNROLLED for (int n = 0; n < FETCH_TEXELS; n++) {
            const vec texels = l->queue.texels[n];
            l->queue.texels[n] = j.op == OP_GRADE ? texels : apply_op(j, texels, &l->light);
        }
    }
    FOR_EACH_VECTOR(left) {
        struct cursor_lanes *l = &c->lanes[left / LANES];
        const vec first = l->queue.texels[0];
        store_pixels(j, c, left, j.op == OP_GRADE ? shaded(first, &l->light) : first);
    }
    end_row(j, c);
    if (j.is_dense) {
        UNROLLED for (int n = 1; n < FETCH_TEXELS; n++) {
            if (c->y == c->bottom) {
                return;
            }
            draw_queued_row(j, c);
            advance_queues(c);
        }
        return;
    }
    const int32_t bottom = MIN(c->y + (FETCH_TEXELS - 1) * texel_rows, c->bottom);
    while (c->y < bottom) {
        const int32_t end = MIN(c->y + texel_rows, bottom);
        ROLLED while (c->y < end) {
            draw_queued_row(j, c);
        }
        if (end == bottom) {
            return;
        }
        advance_queues(c);
    }
}

// Most of a sprite's image is either transparent or opaque, and needs no pixel read.
INLINE void blend_queued(patch_job j, row_cursor *c, int32_t texel_rows, int32_t fetch_rows) {
    vec shown = {0};
    vec translucent = {0};
    FOR_EACH_VECTOR(left) {
        UNROLLED for (int n = 0; n < FETCH_TEXELS; n++) {
            const vec texels = c->lanes[left / LANES].queue.texels[n];
            shown |= texels ^ TEXEL_TRANSPARENT;
            translucent |=
                vec_select_negative(texels, texels ^ TEXEL_TRANSPARENT, texels & TEXEL_TRANSPARENT);
        }
    }
    if (vec_is_zero(shown)) {
        c->y += fetch_rows;
        c->pixels = address_after(c->pixels, fetch_rows * j.to.stride);
    } else if (vec_is_zero(translucent)) {
        j.op = OP_CUT_OUT;
        draw_queued(j, c, texel_rows);
    } else {
        draw_queued(j, c, texel_rows);
    }
}

SPECIALISED void draw_by_queues(patch_job j, bool is_dense) {
    j.is_dense = is_dense;
    const strip_pass p = {j.group, j.left};
    const int32_t texel_rows = is_dense ? 1 : j.group->texel_rows;
    const int32_t fetch_rows = 1 + (FETCH_TEXELS - 1) * texel_rows;
    row_cursor c;
    row_cursor_begin(&c, j);
    fetch_origin origin;
    fetch_origin_set(&origin, p, c.y, j.is_covered);
    for (int32_t next_prefetch = c.y; c.y < c.bottom;) {
        if (c.y >= next_prefetch) {
            prefetch_texels(p, &origin, is_dense);
            next_prefetch += is_dense ? LINE_TEXELS : BAND_ROWS;
        }
        FOR_EACH_VECTOR(left) {
            texel_queue_fetch(&c.lanes[left / LANES].queue, p, &origin, left);
        }
        if (c.y + fetch_rows < c.bottom) {
            fetch_origin_set(&origin, p, c.y + fetch_rows, j.is_covered);
        }
        if (j.op == OP_BLEND) {
            blend_queued(j, &c, texel_rows, fetch_rows);
        } else {
            draw_queued(j, &c, texel_rows);
        }
    }
}
