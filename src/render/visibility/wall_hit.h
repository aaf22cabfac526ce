// Where a column's ray hits a wall's face or a door's panel, and the strip that shows that hit.
#pragma once

#include "render/kernels/strips.h"
#include "render/visibility/wall_ray.h"
#include "world/view.h"

// An eye may be placed right on a wall's face, which would then be infinitely tall.
#define MIN_WALL_DEPTH 1e-4

typedef struct wall_hit {
    double depth;
    const texture *texture;
    double offset; // texture coordinate: 0 at the left edge, 1 at the right
    double lift;   // height of its lower edge; the ceiling hides as much of its top
    cell lit_by;   // the cell whose light falls on it
    face side;     // of that cell, or FACE_COUNT if it is inside
    bool glows;
} wall_hit;

// Where the ray meets a face, from 0 at its west or north end to 1 at the other.
static inline double hit_along(const hit *h, point eye, point ray) {
    return face_is_across_x(h->toward) ? eye.y + h->depth * ray.y - h->y
                                       : eye.x + h->depth * ray.x - h->x;
}

// The same from its left edge, as seen from in front.
static inline double hit_offset(const hit *h, double along) {
    return h->toward == FACE_NORTH || h->toward == FACE_EAST ? along : 1 - along;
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
    return (wall_hit){
        .depth = h->depth,
        .texture = animation_frame(&t->faces[name], v->tick),
        .offset = hit_offset(h, hit_along(h, c->eye, ray)),
        .lit_by = hit_front(h),
        .side = h->toward,
        .glows = t->glows,
    };
}

// Sets all of strip `i` but its shade.
__attribute__((always_inline)) static inline void
wall_hit_project(const wall_hit *seen, const camera *c, strip_group *g, int i) {
    const double depth = MAX(seen->depth, MIN_WALL_DEPTH);
    const double pixels = c->projection.focal / depth;
    const double upper_edge = c->horizon - (1 - c->eye_height) * pixels;
    const double lower_edge = c->horizon + (c->eye_height - seen->lift) * pixels;

    const image *level = c->projection.filter == CUB_FILTER_MIPMAP
                             ? texture_level(seen->texture, pixels)
                             : seen->texture->levels;
    const int32_t x = (int32_t)(seen->offset * level->width);
    strip_geometry s = {
        .texels = image_column(level, (uint32_t)CLAMP(x, 0, (int32_t)level->width - 1)),
        .texel_count = level->height,
        .top = camera_row(c, upper_edge),
        .bottom = camera_row(c, lower_edge),
        .step = depth / c->projection.focal,
    };
    s.start = (s.top + 0.5 - upper_edge) * s.step + seen->lift;
    strip_set(g, i, &s);
    g->depth[i] = (float)depth;
}

static inline shade wall_hit_shade(const wall_hit *seen, const view *v, const camera *c,
                                   point ray) {
    const double x = c->eye.x + seen->depth * ray.x - seen->lit_by.x;
    const double y = c->eye.y + seen->depth * ray.y - seen->lit_by.y;
    light_rgb light = LIGHT_FULL;
    if (!seen->glows && seen->side == FACE_COUNT) {
        light = light_on_panel(v, c, seen->lit_by, x, y, 0);
    } else if (!seen->glows) {
        light =
            light_on_face(v, c, seen->lit_by, seen->side, face_is_across_x(seen->side) ? y : x, 0);
    }
    return shade_at(v->scene, light, seen->depth);
}
