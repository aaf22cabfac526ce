// Frustum culling: finds the cells whose sprites might show between two depths.
#pragma once

#include "render/camera.h"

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

// Holds each cell whose middle is within `margin` of what the camera sees of `box`, in the columns
// from `left` up to `right`, and from the depth `near` to the depth `far`.
frustum frustum_between(const camera *c, int32_t left, int32_t right, cell_box box, double near,
                        double far, double margin);

// The margin for sprites of some kind. Each may be anywhere in its cell. wall_fit may move it by
// its radius along both axes, and its image reaches one more radius from there.
static inline double sprite_bounds_margin(sprite_bounds bounds) {
    return 0.75 + 1.25 * (double)bounds.size / CELL;
}

typedef void sprite_visitor(void *context, const sprite_instance_list *list, uint32_t index);

// Visits each sprite of the list whose cell is in the frustum. The list must have cells.
void frustum_visit(const frustum *f, const sprite_instance_list *list, sprite_visitor *visit,
                   void *context);
