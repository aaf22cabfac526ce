// What the kernels that draw strips do with a row of texels, wherever those come from.
#pragma once

#include "render/kernels/simd_prefetch.h"
#include "render/kernels/simd_shade.h"

// Strips are drawn in passes, as many side by side as there are registers for.
enum { PASS_VECTORS = LANES < 16 ? 2 : 1, PASS_COLUMNS = PASS_VECTORS * LANES };
// Runs once for each vector of a job's pass. `left` is that vector's first column in the pass.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares its argument
#define FOR_EACH_VECTOR(job, left) UNROLLED for (int left = 0; left < (job).columns; left += LANES)

// OP_CUT_OUT is OP_BLEND where every texel is either opaque or transparent, and OP_SKIP where all
// are transparent.
typedef enum pixel_op { OP_COPY, OP_SHADE, OP_GRADE, OP_BLEND, OP_CUT_OUT, OP_SKIP } pixel_op;

#define SIGN_BIT 0x80000000U

// One call of a kernel, for one patch.
typedef struct patch_job {
    canvas to;
    row_range rows; // `to` starts at the first
    const strip_group *group;
    const band *background;     // for OP_COPY
    const stencil *shown;       // for OP_BLEND
    const strip_slopes *slopes; // for OP_GRADE
    const strip_group *next;    // the group to prefetch for, or NULL
    int left;                   // the pass's first column
    // These are always constants, so the compiler writes a loop for each combination.
    pixel_op op;
    int columns;     // in a pass
    bool is_covered; // every strip has all of the rows, and the stencil is the same in each
} patch_job;

INLINE patch_job job_with(patch_job j, pixel_op op) {
    j.op = op;
    return j;
}

// The next row to draw. As a copy, it is safe from stores to pixels and can stay in registers.
typedef struct row_cursor {
    int32_t y, bottom;
    uint8_t *pixels;
    struct cursor_lanes {
        texel_queue queue;
        vec row, height; // of each strip, from its top, plus SIGN_BIT to compare as signed
        vec shown;       // for OP_BLEND, in the first row
        shade_vec light;
        light_vec light_step; // for OP_GRADE
    } lanes[PASS_VECTORS];
} row_cursor;

// The whole part of each strip's slopes times a number of rows.
INLINE light_vec slopes_times(const strip_slopes *slopes, int left, vec rows) {
    const vec blue = vec_load(slopes->of[0] + left) * rows;
    const vec green = vec_load(slopes->of[1] + left) * rows;
    const vec red = vec_load(slopes->of[2] + left) * rows;
    return (light_vec){(unsigned_vec16)((red & 0xFFFF0000) | blue >> SLOPE_SHIFT),
                       (unsigned_vec16)(green >> SLOPE_SHIFT)};
}

// A lane is negative if its column shows in a row of the stencil.
INLINE vec lanes_shown(patch_job j, int left, int32_t row) {
    const vec bits = (vec_repeat(1) << vec_lane_indices()) << (j.left + left);
    return -(bits & j.shown->rows[row]);
}

// It goes through those of the job's rows that are in `shown`.
INLINE void row_cursor_begin(row_cursor *c, patch_job j, row_range shown) {
    const strip_group *g = j.group;
    c->y = j.is_covered ? j.rows.top : MAX(j.rows.top, shown.top);
    c->bottom = j.is_covered ? j.rows.bottom : MIN(j.rows.bottom, shown.bottom);
    c->pixels = canvas_at(j.to, j.left, c->y - j.rows.top);
    FOR_EACH_VECTOR(j, left) {
        struct cursor_lanes *l = &c->lanes[left / LANES];
        const vec top = vec_load(g->top + j.left + left);
        const vec bottom =
            vec_clamp(vec_load(g->bottom + j.left + left), top, vec_repeat(INT32_MAX));
        l->row = (uint32_t)c->y - top + SIGN_BIT;
        l->height = bottom - top + SIGN_BIT;
        l->light =
            (shade_vec){vec_load(g->red_blue + j.left + left), vec_load(g->green + j.left + left),
                        vec_load(g->fog_color + j.left + left)};
        if (j.op == OP_BLEND) {
            l->shown = lanes_shown(j, left, 0);
        }
        if (j.op == OP_GRADE) {
            add_light(&l->light, slopes_times(j.slopes, j.left + left, (uint32_t)c->y - top));
            l->light_step = slopes_times(j.slopes, j.left + left, vec_repeat(1));
        }
    }
}

// The cheapest operation for the texels that were just fetched. Most of a sprite's image is either
// transparent or opaque, and needs no pixel read.
INLINE pixel_op op_for_fetch(patch_job j, const row_cursor *c) {
    if (j.op != OP_BLEND) {
        return j.op;
    }
    vec shown = {0};
    vec translucent = {0};
    FOR_EACH_VECTOR(j, left) {
        UNROLLED for (int n = 0; n < FETCH_TEXELS; n++) {
            const vec texels = c->lanes[left / LANES].queue.texels[n];
            shown |= texels ^ TEXEL_TRANSPARENT;
            translucent |=
                vec_select_negative(texels, texels ^ TEXEL_TRANSPARENT, texels & TEXEL_TRANSPARENT);
        }
    }
    return vec_is_zero(shown) ? OP_SKIP : vec_is_zero(translucent) ? OP_CUT_OUT : OP_BLEND;
}

// The part of the operation that does not depend on the pixels underneath.
INLINE vec apply_op(patch_job j, vec texels, const shade_vec *light) {
    switch (j.op) {
    case OP_COPY:
        return j.background->is_rgba ? PIXEL_RGBA(texels) : texels & TEXEL_COLOR;
    case OP_BLEND:
        return texels;
    case OP_CUT_OUT:
        return shaded(texels, light) | (texels & TEXEL_TRANSPARENT);
    default:
        return shaded(texels, light);
    }
}

// The rest of the operation. `texels` have had apply_op.
INLINE void store_pixels(patch_job j, row_cursor *c, int left, vec texels) {
    struct cursor_lanes *l = &c->lanes[left / LANES];
    uint8_t *pixels = c->pixels + (ptrdiff_t)left * PIXEL_BYTES;
    const bool blends = j.op == OP_BLEND || j.op == OP_CUT_OUT;
    // Only the signs count.
    vec drawn = j.is_covered ? vec_repeat(UINT32_MAX) : vec_less(l->row, l->height);
    if (blends) {
        drawn &= j.is_covered ? l->shown : lanes_shown(j, left, c->y - j.rows.top);
        drawn &= j.op == OP_BLEND ? (vec)(texels != TEXEL_TRANSPARENT) : ~texels;
        texels = j.op == OP_BLEND ? blended(texels, &l->light, vec_load(pixels)) : texels;
    }
    if (j.is_covered && !blends) {
        vec_store(pixels, texels);
    } else if (j.op == OP_COPY) {
        const vec background = vec_repeat(band_background(j.background, c->y));
        vec_store(pixels, vec_select_negative(drawn, texels, background));
    } else {
        vec_store_where_negative(pixels, drawn, texels, LANES);
    }
    if (j.op == OP_GRADE) {
        add_light(&l->light, l->light_step);
    }
}

// A texel that covers many rows is shaded only once, unless its light changes from row to row.
INLINE void prepare_texels(patch_job j, struct cursor_lanes *l, int count) {
    UNROLLED for (int n = 0; n < count; n++) {
        const vec texels = l->queue.texels[n];
        l->queue.texels[n] = j.op == OP_GRADE ? texels : apply_op(j, texels, &l->light);
    }
}

INLINE void store_prepared(patch_job j, row_cursor *c, int left, vec texels) {
    store_pixels(j, c, left,
                 j.op == OP_GRADE ? shaded(texels, &c->lanes[left / LANES].light) : texels);
}

INLINE void skip_rows(patch_job j, row_cursor *c, int32_t count) {
    c->y += count;
    FOR_EACH_VECTOR(j, left) {
        c->lanes[left / LANES].row += (uint32_t)count;
    }
    c->pixels = address_after(c->pixels, count * j.to.stride);
}

INLINE void end_row(patch_job j, row_cursor *c) {
    prefetch_patch_ahead(c->pixels);
    skip_rows(j, c, 1);
}
