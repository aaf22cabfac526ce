// Whether a body can cross from one cell to the next. Collision and every search for a path ask
// here, so they cannot disagree.
#pragma once

#include "base/macros.h"
#include "world/passability.h"
#include "world/portal.h"

// The empty space between a floor and a ceiling.
typedef struct height_range {
    fixed floor, ceiling;
} height_range;

// A body, as collision sees it: an upright cylinder.
typedef struct collider {
    vec2 at;
    fixed feet;   // above height 0
    fixed height; // from its feet to the top of its head
} collider;

// A cell as it is found from another that touches it.
typedef struct neighbour {
    cell cell;
    height_range range; // in the heights of the cell that it is found from
    bool is_beyond_portal;
} neighbour;

static inline height_range world_range(const world *w, cell c) {
    return (height_range){world_floor(w, c), world_ceiling(w, c)};
}

static inline height_range range_intersect(height_range a, height_range b) {
    return (height_range){MAX(a.floor, b.floor), MIN(a.ceiling, b.ceiling)};
}

// Whether it can step up to the floor, and then has room for its head.
static inline bool range_admits(height_range r, const collider *body) {
    return r.floor <= body->feet + STEP_HEIGHT &&
           MAX(r.floor, body->feet) + body->height <= r.ceiling;
}

// `to` itself, unless that is a portal and `from` lies before it. Then it is the cell before the
// other portal.
static inline neighbour world_neighbour(const world *w, cell from, cell to) {
    const portal *entrance = portal_at(w->scene, to);
    if (!entrance || !cell_equals(portal_front(entrance), from)) {
        return (neighbour){to, world_range(w, to), false};
    }
    const fixed floor = world_floor(w, from);
    return (neighbour){portal_front(portal_exit(w->scene, entrance)),
                       {floor, floor + portal_height(w, entrance)},
                       true};
}

// Whether a body in the cell `from` can go on into `to`, which touches it. Where in `from` the body
// is does not matter.
bool body_can_cross(const world *w, const collider *body, cell from, cell to, passage who);
