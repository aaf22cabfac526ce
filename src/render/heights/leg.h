// A leg is the part of a ray's path between two mirrors or portals. Each leg has a virtual camera,
// which sees it in a straight line. So depth keeps growing from one leg to the next.
#pragma once

#include "render/camera.h"
#include "world/portal.h"

// After this many mirrors and portals, the next one shows the fog's colour.
enum { MAX_HOPS = 16 };

typedef struct leg {
    camera camera;
    uint32_t heading; // in turns, as 0.32 fixed point
    uint16_t hops;
    bool is_mirrored;  // left and right have changed places
    bool is_in_mirror; // some hop was a reflection
} leg;

leg leg_first(const view *v, const camera *c);

// The mirror is that side of the cell `before`.
void leg_reflect(leg *l, cell before, face side);
void leg_carry(leg *l, const portal_transform *t);

static inline bool legs_look_alike(const leg *a, const leg *b) {
    return a->camera.eye.x == b->camera.eye.x && a->camera.eye.y == b->camera.eye.y &&
           a->camera.eye_height == b->camera.eye_height && a->heading == b->heading &&
           a->is_mirrored == b->is_mirrored && a->is_in_mirror == b->is_in_mirror &&
           (a->hops > 0) == (b->hops > 0);
}
