// Where a column's ray hits a wall's face or a door's panel, and the strip that shows that hit.
#pragma once

#include "render/kernels/wall_columns.h"
#include "render/light_slice.h"
#include "render/visibility/wall_ray.h"
#include "world/view.h"

typedef struct wall_hit {
    double depth;
    const texture *texture;
    double offset;  // texture coordinate: 0 at the left edge, 1 at the right
    double along;   // in its cell: 0 at the west or north end, 1 at the other
    double lift;    // height of its lower edge; the ceiling hides as much of its top
    cell lit_by;    // the cell whose light falls on it
    face side;      // of that cell, or FACE_COUNT if it is inside
    bool runs_east; // if it is inside
    bool glows;
} wall_hit;

// Where the ray meets a face, from 0 at its west or north end to 1 at the other.
static inline double hit_along(const hit *h, point eye, point ray) {
    return face_is_across_x(h->toward) ? eye.y + h->depth * ray.y - h->y
                                       : eye.x + h->depth * ray.x - h->x;
}

// Whether that end is on the right, as seen from in front.
static inline bool hit_is_mirrored(const hit *h) {
    return h->toward != FACE_NORTH && h->toward != FACE_EAST;
}

// The same from its left edge.
static inline double hit_offset(const hit *h, double along) {
    return hit_is_mirrored(h) ? 1 - along : along;
}

// The cell that the ray came from.
static inline cell hit_front(const hit *h) {
    return (cell){h->x + (h->toward == FACE_WEST) - (h->toward == FACE_EAST),
                  h->y + (h->toward == FACE_NORTH) - (h->toward == FACE_SOUTH)};
}

// Turns a position along the doorway into one along the panel. False if it is in the opening.
static inline bool find_on_panel(door_motion motion, double open, double *along) {
    if (open == 0 || motion == DOOR_RISES) {
        return open < 1;
    }
    if (motion == DOOR_SLIDES) {
        *along += open;
        return open < 1 && *along < 1;
    }
    const bool is_first_leaf = *along < 0.5;
    *along += is_first_leaf ? open / 2 : -open / 2;
    return open < 1 && is_first_leaf == (*along < 0.5);
}

// Which of a tile's faces a ray sees.
static inline face face_seen(const camera *c, face toward) {
    return c->projection.faces == CUB_FACES_INWARD ? toward : face_opposite(toward);
}

static inline wall_hit wall_hit_of_face(const view *v, const camera *c, point ray, const hit *h) {
    const face name = face_seen(c, h->toward);
    const tile *t = scene_tile(v->scene, h->x, h->y);
    const double along = hit_along(h, c->eye, ray);
    return (wall_hit){
        .depth = h->depth,
        .texture = animation_frame(&t->faces[name], v->tick),
        .offset = hit_offset(h, along),
        .along = along,
        .lit_by = hit_front(h),
        .side = h->toward,
        .glows = t->glows,
    };
}

static inline const image *wall_level(const camera *c, const texture *t, double depth) {
    return c->projection.filter == CUB_FILTER_MIPMAP ? texture_level(t, c->projection.focal / depth)
                                                     : t->levels;
}

static inline light_line wall_hit_lamps(const wall_hit *seen, const view *v, const camera *c) {
    return seen->side == FACE_COUNT ? light_on_panel(v, c->eye, seen->lit_by, seen->runs_east, 0)
                                    : light_on_face(v, c->eye, seen->lit_by, seen->side, 0);
}
