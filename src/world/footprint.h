// The cells that a body overlaps, and the floor and ceiling that it has between them.
#pragma once

#include "world/crossing.h"

enum { BODY_RADIUS = CELL / 5 };

// A body is narrower than a cell, so it overlaps four at most. The first has its centre.
typedef struct footprint {
    neighbour cells[4];
    uint32_t count;
} footprint;

// Whether a body at `at` has any part in the cell. One that only touches it has not.
static inline bool body_overlaps(vec2 at, cell c) {
    const vec2 nearest = {CLAMP(at.x, c.x * (fixed)CELL, (c.x + 1) * (fixed)CELL),
                          CLAMP(at.y, c.y * (fixed)CELL, (c.y + 1) * (fixed)CELL)};
    return vec2_is_within(at, nearest, BODY_RADIUS - 1);
}

footprint body_footprint(const world *w, vec2 at);

// The highest floor and the lowest ceiling of its footprint. If that has a cell which no body can
// enter, the range admits none.
height_range body_range(const world *w, vec2 at);
