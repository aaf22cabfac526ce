// Straight lines over the map, for sight and for shots.
#pragma once

#include "sim/doors.h"
#include "sim/spot.h"

// How far along `line` one gets from `from`, in millionths of the whole. Walls stop it, and so does
// whatever part of a door's panel is in the way at eye height. The line is at most 100 cells long.
fixed trace(const doors *world, spot from, spot line);

static inline bool trace_is_clear(const doors *world, spot from, spot to) {
    return trace(world, from, spot_subtract(to, from)) == CELL;
}
