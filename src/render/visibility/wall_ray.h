// DDA (digital differential analyser): steps one ray from cell to cell, until it meets a wall or a
// door's cell.
#pragma once

#include "render/camera.h"
#include "render/visibility/ray_axis.h"

typedef struct hit {
    double depth;
    int32_t x, y; // the cell that stopped the ray
    face toward;  // the way that the ray was going as it entered that cell
} hit;

// The ray must meet no wall and no door before `clear_depth`, which may be 0. That only saves time:
// the hit is exactly the one that stepping all the way from the eye would find.
hit ray_cast(const cub_scene *scene, point eye, point ray, double clear_depth);

// The next hit after one on a door's cell.
hit ray_resume(const cub_scene *scene, point eye, point ray, const hit *from);

// The DDA in reverse: it goes back towards the eye, through exactly the same cells.
typedef struct ray_rewind {
    ray_axis x, y;
} ray_rewind;

// Starts in the cell that the ray is in at `depth`, which must not be beyond the ray's end.
ray_rewind ray_rewind_from(point eye, point ray, double depth);
// Returns how the ray entered the present cell, and moves to the cell before it.
hit ray_rewind_step(ray_rewind *r);

// The depth at which the ray leaves the cell that it hit.
double ray_exit_depth(point eye, point ray, const hit *h);

static inline bool face_is_across_x(face toward) {
    return toward == FACE_EAST || toward == FACE_WEST;
}

// From the eye to the grid line that a face lies on, along the axis across it.
static inline double hit_gap(const hit *h, point eye) {
    return face_is_across_x(h->toward) ? h->x + (h->toward == FACE_WEST) - eye.x
                                       : h->y + (h->toward == FACE_NORTH) - eye.y;
}

// The depth at which a ray meets the face of `h`. The ray must end on that face.
static inline double hit_depth(const hit *h, point eye, point ray) {
    return hit_gap(h, eye) * (1 / (face_is_across_x(h->toward) ? ray.x : ray.y));
}

static inline bool hits_share_face(const hit *a, const hit *b) {
    return (a->x == b->x) & (a->y == b->y) & (a->toward == b->toward);
}
