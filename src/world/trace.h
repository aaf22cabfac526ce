// Straight lines over the map, for sight and for shots.
#pragma once

#include "world/vec2.h"
#include "world/world.h"

// How far along `line` one gets from `from`, in millionths of the whole. Walls stop it, and so does
// whatever part of a door's panel is in the way at eye height. The line is at most 100 cells long.
fixed trace(const world *w, vec2 from, vec2 line);

static inline bool trace_is_clear(const world *w, vec2 from, vec2 to) {
    return trace(w, from, vec2_subtract(to, from)) == CELL;
}
