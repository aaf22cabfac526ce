// Collision between a body, which is a circle from above, and the grid. Walls, solid sprites and
// doors that are not open wide enough block their whole cells. So do floors that are too high for
// the body, and ceilings that are too low.
#pragma once

#include "world/footprint.h"

// Whether a cell blocks every body at the moment.
bool body_is_blocked(const world *w, int32_t x, int32_t y);

// Whether it has room where it is, once it has stepped up to the floor there.
static inline bool body_fits(const world *w, const collider *body) {
    return range_admits(body_range(w, body->at), body);
}

// The nearest place in its cell where a body has room. One that has only ever moved by body_move
// is there already.
vec2 body_settle(const world *w, collider body);

// Where a body ends up that tries to move by `step`, which is shorter than its radius. It slides
// along walls and round corners. Unless the scene is flat, it must be settled. If it ends in a
// portal's cell, the caller must carry it through.
vec2 body_move(const world *w, const collider *body, vec2 step);
