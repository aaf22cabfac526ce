// A billboard is a sprite projected onto the frame: a rectangle that always faces the camera.
#pragma once

#include "render/camera.h"
#include "render/kernels/strips.h"

typedef struct billboard {
    const image *mip;
    int32_t left, right;
    int64_t u, u_step; // texture coordinate at column `left`, in 32.32 fixed point
    strip_rows rows;
    int32_t ceiling_row; // in a flat scene: the rows above this one are higher than the walls
    uint32_t leg;        // with heights: which camera sees it
    shade shade;
} billboard;

// The column of texels that it shows in column `x` of the frame, which it must cover.
static inline const texel *billboard_texels(const billboard *b, int32_t x) {
    const uint32_t column = (uint32_t)((b->u + b->u_step * (x - b->left)) >> 32);
    return image_column(b->mip, MIN(column, b->mip->width - 1));
}

// Sets all but the shade, for a sprite at `depth`. False if it would cover no pixel. `walls` must
// cover the frame's width.
bool billboard_project(billboard *b, const cub_scene *scene, const camera *c,
                       const strip_group *walls, const sprite_instance *sprite, double depth);

// The same with nothing to hide any part of it.
bool billboard_project_whole(billboard *b, const camera *c, const sprite_instance *sprite,
                             double depth);

void billboard_shade(billboard *b, const view *v, const camera *c, const sprite_instance *sprite,
                     double depth);

// In a flat scene: whether it is so tall that it may show over a wall, against the sky.
static inline bool sprite_may_top_walls(const cub_scene *scene, const sprite_instance *sprite) {
    return scene->sky && (fixed)sprite->lift + sprite->size >= CELL;
}

static inline point sprite_instance_point(const sprite_instance *sprite) {
    return (point){(double)sprite->x / CELL, (double)sprite->y / CELL};
}

static inline double sprite_instance_depth(const sprite_instance *sprite, const camera *c) {
    const point at = sprite_instance_point(sprite);
    return (at.x - c->eye.x) * c->forward.x + (at.y - c->eye.y) * c->forward.y;
}
