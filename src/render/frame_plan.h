// What the two passes of one frame share. The first pass fills it in, and the second only reads it.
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
    bool is_plain; // nothing is shaded, and the floor and the ceiling are each one colour
    const sky_columns *sky_columns;
    strip_group *walls;              // enough for the frame's width
    int32_t walls_top, walls_bottom; // no wall has a row outside these
    panel_stack *panels;             // one for each group of walls
    const sprite_batch *sprites;     // the batch that is being drawn
    stencil *sky_patches;            // the sky_map of each band, one after another
    canvas target;
    float *depths; // row by row with no gap, or NULL
} frame_plan;
