#include "render/band.h"

#include <float.h>

#include "render/pixel_block.h"
#include "render/surfaces/compositor.h"
#include "render/surfaces/floor_ceiling.h"

static bool patch_has_wall(const strip_group *g, const band *b) {
    return strips_touch(g, b->top, BAND_ROWS);
}

static band band_at(const frame_plan *plan, int32_t top) {
    band b = {.top = top};
    const int32_t first_floor_row = camera_row(&plan->camera, plan->camera.horizon);
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const bool is_floor = top + row >= first_floor_row;
        b.background[row] = is_floor ? plan->scene->tiles[CELL_FLOOR].floor.color
                                     : plan->scene->tiles[CELL_FLOOR].ceiling.color;
    }
    return b;
}

static void draw_background(const frame_plan *plan, const band *b, int32_t rows, int32_t left,
                            int32_t right) {
    if (!plan->is_plain) {
        return; // floor_ceiling_draw has drawn them
    }
    for (int32_t row = 0; row < rows; row++) {
        plan->kernel->fill(canvas_at(plan->target, left, b->top + row), right - left,
                           b->background[row]);
    }
}

static void draw_walls(const frame_plan *plan, const band *b, int32_t rows, int32_t left,
                       int32_t right) {
    void (*const draw)(canvas, const band *, const strip_group *, int32_t) =
        plan->is_plain ? plan->kernel->walls : plan->kernel->shaded_walls;
    const int32_t full_patches = rows == BAND_ROWS ? (right - left) / GROUP_COLUMNS : 0;
    draw(canvas_from(plan->target, left, b->top), b, &plan->walls[left / GROUP_COLUMNS],
         full_patches);
    for (int32_t x = left + full_patches * GROUP_COLUMNS; x < right; x += GROUP_COLUMNS) {
        patch cut;
        patch_open(&cut, plan, x, b->top, !plan->is_plain);
        draw(cut.canvas, b, &plan->walls[x / GROUP_COLUMNS], 1);
        patch_close(&cut);
    }
}

// Neighbouring patches are drawn in one call if all of them have a wall, or none has.
static void draw_patches(const frame_plan *plan, const band *b, int32_t rows) {
    const int32_t width = plan->camera.projection.width;
    if (b->top + rows <= plan->walls_top || b->top >= plan->walls_bottom) {
        draw_background(plan, b, rows, 0, width);
        return;
    }
    for (int32_t left = 0, right = 0; left < width; left = right) {
        const bool has_wall = patch_has_wall(&plan->walls[left / GROUP_COLUMNS], b);
        do {
            right += GROUP_COLUMNS;
        } while (right < width &&
                 patch_has_wall(&plan->walls[right / GROUP_COLUMNS], b) == has_wall);
        if (has_wall) {
            draw_walls(plan, b, rows, left, MIN(right, width));
        } else {
            draw_background(plan, b, rows, left, MIN(right, width));
        }
    }
}

static void store_depths(const frame_plan *plan, int32_t top, int32_t rows, const sky_map *sky) {
    const int32_t width = plan->camera.projection.width;
    for (int32_t y = top; y < top + rows; y++) {
        const float plane = (float)camera_plane_depth(&plan->camera, y);
        float *depths = plan->depths + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            const strip_group *g = &plan->walls[x / GROUP_COLUMNS];
            const int i = x % GROUP_COLUMNS;
            const bool is_sky = sky && stencil_has(&sky->patches[x / GROUP_COLUMNS], i, y - top);
            const float behind = is_sky ? FLT_MAX : plane;
            depths[x] = strip_covers(g, i, y) ? g->depth[i] : behind;
        }
    }
}

static sky_map sky_map_at(const frame_plan *plan, int32_t top) {
    const ptrdiff_t groups = groups_in(plan->camera.projection.width);
    return (sky_map){plan->sky_patches + top / BAND_ROWS * groups};
}

void band_draw_batch(const frame_plan *plan, int32_t top) {
    if (plan->sprites->count > 0 || plan->scene->doors.count > 0) {
        const sky_map sky = sky_map_at(plan, top);
        compositor_draw(plan, top, plan->scene->sky ? &sky : NULL);
    }
}

void band_draw(const frame_plan *plan, int32_t top) {
    const int32_t rows = MIN(plan->camera.projection.height - top, BAND_ROWS);
    const band b = band_at(plan, top);
    sky_map map;
    sky_map *sky = plan->scene->sky ? &map : NULL;
    if (sky) {
        map = sky_map_at(plan, top);
        memset(sky->patches, 0,
               (size_t)groups_in(plan->camera.projection.width) * sizeof *sky->patches);
    }
    if (!plan->is_plain) {
        floor_ceiling_draw(plan, top, rows, sky);
    }
    draw_patches(plan, &b, rows);
    if (plan->depths) {
        store_depths(plan, top, rows, sky);
    }
    band_draw_batch(plan, top);
}
