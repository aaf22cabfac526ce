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

// Holds each cell whose middle is within `margin` of what the camera sees of `box`, in the columns
// from `left` up to `right`, and from the depth `near` to the depth `far`.
frustum frustum_between(const camera *c, int32_t left, int32_t right, cell_box box, double near,
                        double far, double margin);

// Its cells in one of the rows of its box. If there are none, `first` is east of `last`.
cell_box frustum_row(const frustum *f, int32_t y);

// The margin for sprites of some kind. Each may be anywhere in its cell. wall_fit may move it by
// its radius along both axes, and its image reaches one more radius from there.
static inline double sprite_bounds_margin(sprite_bounds bounds) {
    return 0.75 + 1.25 * (double)bounds.size / CELL;
}

typedef void sprite_visitor(void *context, const sprite_instance_list *list, uint32_t index);

// Visits each sprite of the list whose cell is in the frustum. The list must have cells.
static inline void frustum_visit(const frustum *f, const sprite_instance_list *list,
                                 sprite_visitor *visit, void *context) {
    const cell_list *places = &list->places;
    for (uint32_t first = cell_list_next_in(places, f->box, 0); first < places->count;) {
        const int32_t y = places->cells[first].y;
        const cell_box row = frustum_row(f, y);
        for (uint32_t i = cell_list_next_in(places, row, first); i < places->count;
             i = cell_list_next_in(places, row, i + 1)) {
            visit(context, list, i);
        }
        first = cell_list_next_in(places, f->box,
                                  cell_list_seek(places, (cell){f->box.first.x, y + 1}));
    }
}
