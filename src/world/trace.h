// What a straight line over the map hits first: for line of sight, shots and ray casts. It knows
// nothing of heights or portals: trace_3d.h does.
#pragma once

#include "world/vec2.h"
#include "world/world.h"

// Only a trace in three dimensions hits the last two.
typedef enum hit_kind {
    HIT_NOTHING,
    HIT_WALL,
    HIT_DOOR,
    HIT_SPRITE,
    HIT_FLOOR,
    HIT_CEILING
} hit_kind;

// What stops a line besides walls. Walls and the void always do, so no line leaves the map.
typedef enum trace_mask {
    TRACE_WALLS = 0,
    TRACE_DOORS = 1 << 0,   // the part of a door that is in the way at eye height
    TRACE_SPRITES = 1 << 1, // solid sprites, which fill their cells, and windows
    TRACE_PORTALS = 1 << 2, // a trace in three dimensions passes them unless this is given
} trace_mask;

// With HIT_NOTHING, it describes the end of the line.
typedef struct trace_hit {
    hit_kind kind;
    cell cell;
    face face; // the way that the surface points; FACE_COUNT if there is none, as inside a wall
    vec2 point;
    fixed distance;
} trace_hit;

// `from` must be on the map. `to` may be anywhere within a million cells of it.
trace_hit world_trace(const world *w, vec2 from, vec2 to, trace_mask stops_at);

// The longest segment, along either axis, for the calls below. They measure in millionths of the
// segment, which would be too coarse on a longer one. Nothing in a game sees or shoots further.
enum { TRACE_LONGEST_SEGMENT = 128 * CELL };

// The fraction of `delta`, from 0 to CELL, that is free of walls and doors. The doors are where a
// frame with this `lag` shows them. It is quicker than world_trace, which also finds the point.
fixed trace_fraction_with_lag(const world *w, vec2 from, vec2 delta, fixed lag);

// The same at the latest tick.
static inline fixed trace_fraction(const world *w, vec2 from, vec2 delta) {
    return trace_fraction_with_lag(w, from, delta, 0);
}

static inline bool trace_is_clear(const world *w, vec2 from, vec2 to) {
    return trace_fraction(w, from, vec2_subtract(to, from)) == CELL;
}
