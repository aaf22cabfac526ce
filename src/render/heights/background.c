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

static bool group_touches(const group_rows *g, row_range rows) {
    return MAX(g->any_top, rows.top) < MIN(g->any_bottom, rows.bottom);
}

// A column's bit is flipped at its top and at its bottom, and each row adds up the flips above it.
static void stencil_set(stencil *s, const group_rows *g, row_range rows) {
    const int32_t count = rows.bottom - rows.top;
    if (count == BAND_ROWS && rows.top >= g->all_top && rows.bottom <= g->all_bottom) {
        memset(s->rows, UINT8_MAX, sizeof s->rows);
        return;
    }
    uint16_t flips[BAND_ROWS + 1] = {0};
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int32_t first = CLAMP(g->top[i] - rows.top, 0, count);
        flips[first] ^= (uint16_t)(1U << i);
        flips[CLAMP(g->bottom[i] - rows.top, first, count)] ^= (uint16_t)(1U << i);
    }
    uint16_t columns = 0;
    for (int row = 0; row < BAND_ROWS; row++) {
        s->rows[row] = columns ^= flips[row];
    }
}

static void fill_patch(const frame_plan *plan, const stencil *shown, int32_t left, row_range rows) {
    const uint32_t color = plan->scene->fog.distance > 0 ? plan->scene->fog.color : 0;
    uint32_t bits[BAND_ROWS];
    for (int row = 0; row < BAND_ROWS; row++) {
        bits[row] = shown->rows[row];
    }
    const int32_t width = MIN(plan->camera.projection.width - left, GROUP_COLUMNS);
    const dot_image dots = {&color, 1, bits, .scale = 1};
    const dot_pattern p = {&dots, .width = width, .height = rows.bottom - rows.top, .room = width};
    plan->kernel->paint_dots(canvas_from(plan->target, left, rows.top), &p);
}

static void draw_sky_patch(const frame_plan *plan, const sky_band *sky, const stencil *shown,
                           int32_t left, row_range rows) {
    patch on;
    const canvas to = patch_open(&on, plan->target, plan->camera.projection.width, left, rows);
    plan->kernel->sky(to, sky, left, shown);
    patch_close(&on);
}

// The first row that has one colour, and not the sky.
static int32_t first_plain_row(const frame_plan *plan) {
    if (!plan->scene->sky) {
        return 0;
    }
    return plan->scene->fog.distance > 0 ? camera_row(&plan->camera, plan->camera.horizon)
                                         : LIMIT_FRAME_SIDE;
}

static sky_band sky_band_of(const frame_plan *plan, const leg *l, row_range rows) {
    sky_band b = sky_band_at(plan->view, &l->camera, plan->sky_columns, rows);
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
    const int32_t split = CLAMP(first_plain_row(plan), any_top, any_bottom);
    stencil shown = {0};
    for (int32_t top = any_top; top < any_bottom;) {
        const bool is_sky = top < split;
        const row_range some = {top, MIN(top + BAND_ROWS, is_sky ? split : any_bottom)};
        sky_band sky;
        if (is_sky) {
            sky = sky_band_of(plan, l, some);
        }
        for (int32_t n = first; n < end; n++) {
            if (!group_touches(&groups[n], some)) {
                continue;
            }
            stencil_set(&shown, &groups[n], some);
            if (is_sky) {
                draw_sky_patch(plan, &sky, &shown, origin + n * GROUP_COLUMNS, some);
            } else {
                fill_patch(plan, &shown, origin + n * GROUP_COLUMNS, some);
            }
        }
        top = some.bottom;
    }
}
