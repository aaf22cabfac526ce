// A round body among square cells. Walls, solid sprites and doors that are not open fill theirs.
#pragma once

#include "sim/doors.h"
#include "sim/spot.h"

enum { BODY_RADIUS = CELL / 5 };

// Whether a cell is filled at the moment.
bool body_is_blocked(const doors *world, int32_t x, int32_t y);

// Where a body ends up that tries to move by `step`, which is shorter than its radius. It slides
// along walls and round corners.
spot body_move(const doors *world, spot from, spot step);

// Keeps open every door whose cell has some of the body in it.
void body_hold_doors(doors *world, spot at);
