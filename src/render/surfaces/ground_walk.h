// Finds where the surface changes along a scanline.
#pragma once

#include "render/frame_plan.h"
#include "render/surfaces/plane.h"

// One of some scanlines, and the plane that it crosses.
typedef struct scanline {
    const row_runs *runs;
    const scanlines *lines;
    ptrdiff_t i;
    plane plane;
} scanline;

static inline int32_t scanline_pixels(scanline s) {
    return s.runs->right[s.i] - s.runs->left[s.i];
}

// Tiles with different floors often share a ceiling.
bool tiles_look_alike(plane_kind kind, const tile *t, const tile *other);

// The ends of a scanline on one axis, mirrored if need be so that they grow.
typedef struct axis_walk {
    ptrdiff_t step; // from one cell to the next
    uint32_t cells; // how many steps there are
    int64_t length;
    int64_t to_edge; // in half places, from the middle of the first, which is on no grid line
} axis_walk;

static inline axis_walk axis_walk_of(const scanline_axis *a, ptrdiff_t i, ptrdiff_t stride) {
    const map_place mirror = -(map_place)(a->last[i] < a->first[i]);
    const map_place from = a->first[i] ^ mirror;
    const map_place to = a->last[i] ^ mirror;
    return (axis_walk){mirror ? -stride : stride, to / PLACES - from / PLACES, to - from,
                       2 * (~from % PLACES) + 1};
}

// The tile that all of the scanline looks like, or NULL if it may vary. It is a DDA in integers:
// `error` says which grid line comes first.
static inline const tile *ground_throughout(const frame_plan *plan, scanline s) {
    const cub_scene *scene = plan->scene;
    const grid *ground = &scene->ground;
    if (s.plane.kind == PLANE_TOP || !ground->cells) {
        return s.plane.kind == PLANE_TOP ? NULL : &scene->tiles[CELL_FLOOR];
    }
    const axis_walk x = axis_walk_of(&s.lines->x, s.i, 1);
    const axis_walk y = axis_walk_of(&s.lines->y, s.i, ground->stride);
    // Without shade a scanline may leave the map. Far away, it has fewer pixels than cells.
    if (!plan->is_shaded || x.cells + y.cells > 2 * (uint32_t)scanline_pixels(s)) {
        return NULL;
    }
    const uint8_t *at =
        ground->cells + grid_index(ground, (int32_t)(s.lines->x.first[s.i] / PLACES),
                                   (int32_t)(s.lines->y.first[s.i] / PLACES));
    uint8_t glyph = *at;
    int64_t error = x.to_edge * y.length - y.to_edge * x.length;
    for (uint32_t steps = x.cells + y.cells; steps > 0; steps--, glyph = *at) {
        const int64_t crosses_x = -(int64_t)(error < 0); // a branch would often be mispredicted
        at += y.step + (crosses_x & (x.step - y.step));
        error += 2 * PLACES * ((crosses_x & (y.length + x.length)) - x.length);
        if (*at != glyph &&
            !tiles_look_alike(s.plane.kind, &scene->tiles[glyph], &scene->tiles[*at])) {
            return NULL;
        }
    }
    return &scene->tiles[glyph];
}

// Columns that look like one tile, up to `end`.
typedef struct ground_run {
    const tile *tile;
    int32_t end;
} ground_run;

// The longest one from column `x` on, pixel for pixel.
ground_run ground_run_from(const frame_plan *plan, scanline s, int32_t x);
