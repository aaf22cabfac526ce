// Frustum culling: finds the cells whose sprites might show between two depths.
#pragma once

#include "render/camera.h"
#include "render/kernels/strips.h"

// The points, as offsets from the eye, where `x * normal.x + y * normal.y + shift` is at least 0.
typedef struct half_plane {
    point normal;
    double shift;
} half_plane;

typedef struct frustum {
    point eye;
    half_plane sides[4];
    cell_box box; // holds all of it
} frustum;

// The box round the eye and every point where a column's ray ends.
cell_box frustum_box_of_walls(const camera *c, const strip_group *walls);

// Holds each cell whose middle is within `margin` of what the camera sees of `box`, from the depth
// `near` to the depth `far`.
frustum frustum_between(const camera *c, cell_box box, double near, double far, double margin);

// Its cells in one of the rows of its box. If there are none, `first` is east of `last`.
cell_box frustum_row(const frustum *f, int32_t y);
