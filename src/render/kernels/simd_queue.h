// Draws a patch from the queues of simd_fetch.h.
#pragma once

#include "render/kernels/simd_patch.h"

INLINE void draw_queued_row(patch_job j, row_cursor *c) {
    FOR_EACH_VECTOR(j, left) {
        store_prepared(j, c, left, texel_queue_step(&c->lanes[left / LANES].queue));
    }
    end_row(j, c);
}

INLINE void advance_queues(patch_job j, row_cursor *c) {
    FOR_EACH_VECTOR(j, left) {
        texel_queue_advance(&c->lanes[left / LANES].queue);
    }
}

// Draws the rows that one fetch serves.
INLINE void draw_queued(patch_job j, row_cursor *c, int32_t texel_rows) {
    FOR_EACH_VECTOR(j, left) {
        prepare_texels(j, &c->lanes[left / LANES], FETCH_TEXELS);
        store_prepared(j, c, left, c->lanes[left / LANES].queue.texels[0]);
    }
    end_row(j, c);
    const int32_t bottom = MIN(c->y + (FETCH_TEXELS - 1) * texel_rows, c->bottom);
    while (c->y < bottom) {
        const int32_t end = MIN(c->y + texel_rows, bottom);
        const uint8_t *const end_pixels = address_after(c->pixels, (end - c->y) * j.to.stride);
        ROLLED while (c->pixels != end_pixels) {
            draw_queued_row(j, c);
        }
        c->y = end;
        if (end == bottom) {
            return;
        }
        advance_queues(j, c);
    }
}

INLINE void set_origins(patch_job j, fetch_origin origins[PASS_VECTORS], int32_t y) {
    FOR_EACH_VECTOR(j, left) {
        const strip_lanes strips = strip_lanes_of(j.group, j.left + left);
        fetch_origin_set(&origins[left / LANES], &strips,
                         strip_lanes_at(&strips, vec_repeat((uint32_t)y)), y, j.is_covered);
    }
}

SPECIALISED void draw_by_queues(patch_job j) {
    const int32_t texel_rows = j.group->texel_rows;
    const int32_t fetch_rows = 1 + (FETCH_TEXELS - 1) * texel_rows;
    row_cursor c;
    row_cursor_begin(&c, j, strips_within(j.group, j.rows));
    fetch_origin origins[PASS_VECTORS];
    set_origins(j, origins, c.y);
    while (c.y < c.bottom) {
        FOR_EACH_VECTOR(j, left) {
            const strip_lanes strips = strip_lanes_of(j.group, j.left + left);
            texel_queue_fetch(&c.lanes[left / LANES].queue, &strips,
                              j.group->texels + j.left + left, &origins[left / LANES]);
        }
        if (c.y + fetch_rows < c.bottom) {
            set_origins(j, origins, c.y + fetch_rows);
        }
        const pixel_op op = op_for_fetch(j, &c);
        if (op == OP_SKIP) {
            skip_rows(j, &c, fetch_rows);
        } else if (op == OP_CUT_OUT) {
            draw_queued(job_with(j, OP_CUT_OUT), &c, texel_rows);
        } else {
            draw_queued(j, &c, texel_rows);
        }
    }
}
