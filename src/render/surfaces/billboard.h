// A billboard is a sprite projected onto the frame: a rectangle that always faces the camera.
#pragma once

#include "render/camera.h"
#include "render/kernels/strips.h"

typedef struct billboard {
    const image *mip;
    int32_t left, right;
    int64_t u, u_step; // texture coordinate at column `left`, in 32.32 fixed point
    strip_rows rows;
    int32_t ceiling_row; // the rows above this one are higher than the walls
    shade shade;
} billboard;

// Sets all but the shade, for a sprite at `depth`. False if it would cover no pixel. `walls` must
// cover the frame's width.
bool billboard_project(billboard *b, const cub_scene *scene, const camera *c,
                       const strip_group *walls, const sprite_instance *sprite, double depth);

void billboard_shade(billboard *b, const view *v, const sprite_instance *sprite, double depth);

static inline point sprite_instance_point(const sprite_instance *sprite) {
    return (point){(double)sprite->x / CELL, (double)sprite->y / CELL};
}
