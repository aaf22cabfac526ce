#include "render/band.h"

#include <string.h>

// A patch is the part of a band that one group of strips covers. Most patches have no wall at all.
static bool patch_has_wall(const strip_group *g, const band *b) {
    return g->any_top < b->top + BAND_ROWS && g->any_bottom > b->top;
}

static band band_at(const frame_plan *plan, int32_t top) {
    band b = {.top = top};
    const int32_t first_floor_row = camera_row(&plan->camera, plan->camera.horizon);
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const bool is_floor = top + row >= first_floor_row;
        b.backdrop[row] = is_floor ? plan->scene->tiles[CELL_FLOOR].floor.color
                                   : plan->scene->tiles[CELL_FLOOR].ceiling.color;
    }
    return b;
}

static void draw_backdrop(const frame_plan *plan, const band *b, int32_t rows, int32_t left,
                          int32_t right) {
    for (int32_t row = 0; row < rows; row++) {
        plan->kernel->fill(canvas_at(plan->target, left, b->top + row), right - left,
                           b->backdrop[row]);
    }
}

// Kernels draw whole patches. One that the frame's edge cuts is drawn aside, and copied in part.
static void draw_cut_patch(const frame_plan *plan, const band *b, int32_t rows, int32_t left,
                           int32_t columns) {
    uint32_t whole[BAND_ROWS][GROUP_COLUMNS];
    const canvas aside = {(uint8_t *)whole, sizeof whole[0]};
    plan->kernel->walls(aside, b, &plan->walls[left / GROUP_COLUMNS], 1);
    for (int32_t row = 0; row < rows; row++) {
        uint8_t *to = canvas_at(plan->target, left, b->top + row);
        if (columns == GROUP_COLUMNS) {
            memcpy(to, whole[row], sizeof whole[row]); // a known size needs no call
        } else {
            memcpy(to, whole[row], (size_t)columns * PIXEL_BYTES);
        }
    }
}

static void draw_walls(const frame_plan *plan, const band *b, int32_t rows, int32_t left,
                       int32_t right) {
    const int32_t whole = rows == BAND_ROWS ? (right - left) / GROUP_COLUMNS : 0;
    plan->kernel->walls(canvas_from(plan->target, left, b->top), b,
                        &plan->walls[left / GROUP_COLUMNS], whole);
    for (int32_t x = left + whole * GROUP_COLUMNS; x < right; x += GROUP_COLUMNS) {
        draw_cut_patch(plan, b, rows, x, MIN(right - x, GROUP_COLUMNS));
    }
}

// Takes the patches in runs: those with no wall, then those with some, and so on.
static void draw_patches(const frame_plan *plan, const band *b, int32_t rows) {
    const int32_t width = plan->camera.lens.width;
    for (int32_t left = 0, right = 0; left < width; left = right) {
        const bool has_wall = patch_has_wall(&plan->walls[left / GROUP_COLUMNS], b);
        do {
            right += GROUP_COLUMNS;
        } while (right < width &&
                 patch_has_wall(&plan->walls[right / GROUP_COLUMNS], b) == has_wall);
        if (has_wall) {
            draw_walls(plan, b, rows, left, MIN(right, width));
        } else {
            draw_backdrop(plan, b, rows, left, MIN(right, width));
        }
    }
}

static void store_depths(const frame_plan *plan, int32_t top, int32_t rows) {
    const int32_t width = plan->camera.lens.width;
    for (int32_t y = top; y < top + rows; y++) {
        const float plane = (float)camera_plane_depth(&plan->camera, y);
        float *depths = plan->depths + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            const strip_group *g = &plan->walls[x / GROUP_COLUMNS];
            const int i = x % GROUP_COLUMNS;
            depths[x] = strip_covers(g, i, y) ? g->depth[i] : plane;
        }
    }
}

void band_draw(const frame_plan *plan, int32_t top) {
    const int32_t rows = MIN(plan->camera.lens.height - top, BAND_ROWS);
    const band b = band_at(plan, top);
    draw_patches(plan, &b, rows);
    if (plan->depths) {
        store_depths(plan, top, rows);
    }
}
