#include "render/band.h"

#include <float.h>

#include "render/pixel_block.h"
#include "render/surfaces/compositor.h"
#include "render/surfaces/floor_ceiling.h"

static band band_of(const frame_plan *plan, row_range rows) {
    const uint32_t ceiling = plan->scene->tiles[CELL_FLOOR].ceiling.color;
    const uint32_t floor = plan->scene->tiles[CELL_FLOOR].floor.color;
    return (band){rows, camera_row(&plan->camera, plan->camera.horizon),
                  plan->is_rgba ? PIXEL_RGBA(ceiling) : ceiling,
                  plan->is_rgba ? PIXEL_RGBA(floor) : floor, plan->is_rgba};
}

static void fill_rows(const frame_plan *plan, const band *b, int32_t top, int32_t bottom) {
    for (int32_t y = top; y < bottom; y++) {
        plan->kernel->fill(canvas_at(plan->target, 0, y), plan->camera.projection.width,
                           band_background(b, y));
    }
}

static void draw_groups(const frame_plan *plan, canvas to, const band *b, int32_t first,
                        int32_t count) {
    if (plan->is_plain) {
        plan->kernel->walls(to, b, &plan->walls[first], count);
    } else {
        plan->kernel->shaded_walls(to, b->rows, &plan->walls[first], count);
    }
}

// A plain scene gets its floor and its ceiling too. Rows with no wall are filled in memory order.
static void draw_walls(const frame_plan *plan, row_range rows) {
    const int32_t top = CLAMP(plan->walls_top, rows.top, rows.bottom);
    band b = band_of(plan, (row_range){top, CLAMP(plan->walls_bottom, top, rows.bottom)});
    if (plan->is_plain) {
        fill_rows(plan, &b, rows.top, b.rows.top);
        fill_rows(plan, &b, b.rows.bottom, rows.bottom);
    }
    if (b.rows.top == b.rows.bottom) {
        return;
    }
    const int32_t whole = plan->camera.projection.width / GROUP_COLUMNS;
    draw_groups(plan, canvas_from(plan->target, 0, b.rows.top), &b, 0, whole);
    if (whole < groups_in(plan->camera.projection.width)) {
        b.rows = plan->is_plain ? b.rows : strips_within(&plan->walls[whole], b.rows);
        if (b.rows.top < b.rows.bottom) {
            patch cut;
            const canvas to = patch_open(&cut, plan->target, plan->camera.projection.width,
                                         whole * GROUP_COLUMNS, b.rows);
            draw_groups(plan, to, &b, whole, 1);
            patch_close(&cut);
        }
    }
}

static void store_depths(const frame_plan *plan, row_range rows) {
    const int32_t width = plan->camera.projection.width;
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        const float plane = (float)camera_plane_depth(&plan->camera, y);
        const sky_map sky = band_sky(plan, y);
        float *depths = plan->depths + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            const strip_group *g = &plan->walls[x / GROUP_COLUMNS];
            const int i = x % GROUP_COLUMNS;
            const bool is_sky =
                plan->scene->sky && stencil_has(&sky.patches[x / GROUP_COLUMNS], i, y % BAND_ROWS);
            const float behind = is_sky ? FLT_MAX : plane;
            depths[x] = strip_covers(g, i, y) ? g->depth[i] : behind;
        }
    }
}

void bands_draw_batch(const frame_plan *plan, row_range rows) {
    if (plan->sprites->count == 0 && !plan->has_panels) {
        return;
    }
    for (int32_t top = rows.top; top < rows.bottom; top += BAND_ROWS) {
        compositor_draw(plan, top);
    }
}

void bands_draw(const frame_plan *plan, row_range rows) {
    const size_t groups = (size_t)groups_in(plan->camera.projection.width);
    for (int32_t top = rows.top; plan->scene->sky && top < rows.bottom; top += BAND_ROWS) {
        memset(band_sky(plan, top).patches, 0, groups * sizeof(stencil));
    }
    if (!plan->is_plain) {
        floor_ceiling_draw(plan, rows);
    }
    for (int32_t top = rows.top; top < rows.bottom; top += BAND_ROWS) {
        draw_walls(plan, band_rows(plan, top));
    }
    if (plan->depths) {
        store_depths(plan, rows);
    }
    bands_draw_batch(plan, rows);
}
