// The frame is drawn in bands of a few rows, each from left to right, so that memory is written
// almost in order. Bands share nothing that changes, so any thread may draw any of them.
#pragma once

#include "render/camera.h"
#include "render/kernels/kernel.h"

// All that the bands of one frame need.
typedef struct frame_plan {
    const cub_scene *scene;
    const kernel *kernel;
    camera camera;
    strip_group *walls; // enough for the frame's width
    canvas target;
    float *depths; // row by row with no gap, or NULL
} frame_plan;

// Draws BAND_ROWS rows from `top` on, or as many as the frame has left.
void band_draw(const frame_plan *plan, int32_t top);
