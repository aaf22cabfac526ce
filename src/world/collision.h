// Collision between a body, which is a circle, and the grid. Walls, solid sprites and doors that
// are not open wide enough block their whole cells.
#pragma once

#include "world/vec2.h"
#include "world/world.h"

enum { BODY_RADIUS = CELL / 5 };

// Whether a cell blocks a body at the moment.
bool body_is_blocked(const world *w, int32_t x, int32_t y);

// Where a body ends up that tries to move by `step`, which is shorter than its radius. It slides
// along walls and round corners.
vec2 body_move(const world *w, vec2 from, vec2 step);
