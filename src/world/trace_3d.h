// What a straight line hits first among floors, ceilings, walls and doors of any height. It passes
// over walls and roofs, and through portals. It works in a flat scene too.
#pragma once

#include "world/portal.h"
#include "world/trace.h"
#include "world/vec3.h"

// A line stops at the next portal after this many.
enum { TRACE_MAX_PORTALS = 128 };

// With HIT_NOTHING, it describes the end of the line, or the place where it left the map.
// Risers and lintels are HIT_WALL. The tops of walls and roofs are HIT_FLOOR.
typedef struct trace_3d_hit {
    hit_kind kind;
    cell cell;
    face face; // the way that an upright surface points, or else FACE_COUNT
    vec3 point;
    fixed distance;           // along the line
    uint32_t portals;         // how many it passed
    portal_transform carried; // what they did to it, all together
    bool left_map;
} trace_3d_hit;

// `from` must be on the map. `to` is where the line would end if there were no portals, anywhere
// within a million cells.
trace_3d_hit world_trace_3d(const world *w, vec3 from, vec3 to, trace_mask stops_at);
