#include "render/heights/background.h"

#include <float.h>

#include "render/pixel_block.h"

// The rows that a group's columns have.
typedef struct group_rows {
    int16_t top[GROUP_COLUMNS], bottom[GROUP_COLUMNS];
    int32_t any_top, any_bottom, all_top, all_bottom; // as in a strip_group
} group_rows;

static void group_rows_set(group_rows *g, int32_t left, column_range columns,
                           const clip_window *rows) {
    g->any_top = g->all_bottom = LIMIT_FRAME_SIDE;
    g->any_bottom = g->all_top = 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int32_t x = left + i;
        const bool has_rows =
            x >= columns.left && x < columns.right && rows->top[x] < rows->bottom[x];
        g->top[i] = (int16_t)(has_rows ? rows->top[x] : LIMIT_FRAME_SIDE);
        g->bottom[i] = (int16_t)(has_rows ? rows->bottom[x] : 0);
        g->any_top = MIN(g->any_top, g->top[i]);
        g->any_bottom = MAX(g->any_bottom, g->bottom[i]);
        g->all_top = MAX(g->all_top, g->top[i]);
        g->all_bottom = MIN(g->all_bottom, g->bottom[i]);
    }
}

// A column's bit is flipped at its top and at its bottom, and each row adds up the flips above it.
static stencil stencil_in_band(const group_rows *g, int32_t top) {
    if (top >= g->all_top && top + BAND_ROWS <= g->all_bottom) {
        return stencil_of(UINT16_MAX);
    }
    uint16_t flips[BAND_ROWS + 1] = {0};
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int32_t first = CLAMP(g->top[i] - top, 0, BAND_ROWS);
        flips[first] ^= (uint16_t)(1U << i);
        flips[CLAMP(g->bottom[i] - top, first, BAND_ROWS)] ^= (uint16_t)(1U << i);
    }
    stencil s;
    s.is_even = false;
    uint16_t columns = 0;
    for (int row = 0; row < BAND_ROWS; row++) {
        s.rows[row] = columns ^= flips[row];
    }
    return s;
}

// Takes the rows from `first` on out of the stencil, and fills them.
static void fill_rows(const frame_plan *plan, stencil *s, int32_t left, int32_t top, int32_t first,
                      uint32_t color) {
    const row_range all = band_rows(plan, top);
    if (first >= all.bottom) {
        return;
    }
    uint32_t rows[BAND_ROWS];
    for (int32_t y = first; y < all.bottom; y++) {
        rows[y - first] = s->rows[y - top];
        s->rows[y - top] = 0;
    }
    s->is_even = false;
    const int32_t width = MIN(plan->camera.projection.width - left, GROUP_COLUMNS);
    const dot_image dots = {&color, 1, rows, .scale = 1};
    const dot_pattern p = {&dots, .width = width, .height = all.bottom - first, .room = width};
    plan->kernel->paint_dots(canvas_from(plan->target, left, first), &p);
}

static void draw_patch(const frame_plan *plan, const sky_band *sky, stencil shown, int32_t left,
                       int32_t top) {
    const fog *f = &plan->scene->fog;
    if (!plan->scene->sky || f->distance > 0) {
        const int32_t horizon = camera_row(&plan->camera, plan->camera.horizon);
        fill_rows(plan, &shown, left, top, plan->scene->sky ? MAX(top, horizon) : top,
                  f->distance > 0 ? f->color : 0);
    }
    if (!stencil_is_blank(&shown)) {
        patch on;
        const canvas to = patch_open(&on, plan->target, plan->camera.projection.width, left,
                                     band_rows(plan, top));
        plan->kernel->sky(to, sky, left, &shown);
        patch_close(&on);
    }
}

static sky_band sky_band_of(const frame_plan *plan, const leg *l, int32_t top) {
    if (!plan->scene->sky) {
        return (sky_band){0};
    }
    sky_band b = sky_band_at(plan->view, &l->camera, plan->sky_columns, band_rows(plan, top));
    b.heading = l->heading;
    b.angles = l->is_mirrored ? plan->sky_columns->mirrored_angles : b.angles;
    return b;
}

static void store_depths(const frame_plan *plan, int32_t left, const group_rows *g) {
    for (int32_t y = g->any_top; y < g->any_bottom; y++) {
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (y >= g->top[i] && y < g->bottom[i]) {
                plan->depths[(ptrdiff_t)y * plan->camera.projection.width + left + i] = FLT_MAX;
            }
        }
    }
}

void background_draw(const frame_plan *plan, const leg *l, int32_t origin, column_range columns,
                     const clip_window *rows) {
    group_rows groups[SLAB_COLUMNS / GROUP_COLUMNS];
    const int32_t first = columns.left / GROUP_COLUMNS;
    const int32_t end = groups_in(columns.right);
    int32_t any_top = LIMIT_FRAME_SIDE;
    int32_t any_bottom = 0;
    for (int32_t n = first; n < end; n++) {
        group_rows_set(&groups[n], n * GROUP_COLUMNS, columns, rows);
        any_top = MIN(any_top, groups[n].any_top);
        any_bottom = MAX(any_bottom, groups[n].any_bottom);
        if (plan->depths) {
            store_depths(plan, origin + n * GROUP_COLUMNS, &groups[n]);
        }
    }
    for (int32_t top = any_top / BAND_ROWS * BAND_ROWS; top < any_bottom; top += BAND_ROWS) {
        const sky_band sky = sky_band_of(plan, l, top);
        for (int32_t n = first; n < end; n++) {
            const group_rows *g = &groups[n];
            if (g->any_top < top + BAND_ROWS && g->any_bottom > top) {
                draw_patch(plan, &sky, stencil_in_band(g, top), origin + n * GROUP_COLUMNS, top);
            }
        }
    }
}
