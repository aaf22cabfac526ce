// What the two passes of one frame share. The first pass fills it in. In the second, each band
// writes only its own pixels, depths and sky patches.
#pragma once

#include "render/camera.h"
#include "render/kernels/kernel.h"
#include "render/surfaces/sky.h"
#include "render/visibility/door_rays.h"
#include "render/visibility/sprite_search.h"

typedef struct frame_plan {
    const view *view;
    const cub_scene *scene;
    const kernel *kernel;
    camera camera;
    light_rgb ambient;
    bool is_shaded; // it has fog or light
    bool is_plain;  // nothing is shaded, and the floor and the ceiling are each one colour
    const sky_columns *sky_columns;
    strip_group *walls;              // enough for the frame's width
    int32_t walls_top, walls_bottom; // no wall has a row outside these
    cell_box *cast_boxes;            // for each cast: it holds every cell that the rays cross
    bool has_panels;                 // any of the stacks below has a layer
    int32_t first_stack, last_stack; // if so, all such are among these
    panel_stack *panels;             // one for each group of walls
    const sprite_batch *sprites;     // the batch that is being drawn
    stencil *sky_patches;            // the sky_map of each band, one after another
    canvas target;
    bool is_rgba;  // see renderer_draw_rgba
    float *depths; // row by row with no gap, or NULL
} frame_plan;

// The rows of the band that starts at row `top`.
static inline row_range band_rows(const frame_plan *plan, int32_t top) {
    return (row_range){top, MIN(top + BAND_ROWS, plan->camera.projection.height)};
}

// That of the band which has row `y`.
static inline sky_map band_sky(const frame_plan *plan, int32_t y) {
    const ptrdiff_t groups = groups_in(plan->camera.projection.width);
    return (sky_map){plan->sky_patches + y / BAND_ROWS * groups};
}
