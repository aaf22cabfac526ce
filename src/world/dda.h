// The DDA (digital differential analyser): visits each cell that a line segment passes through, in
// order. It uses only integers, so every machine visits the same cells.
//
// A place on the segment is a fraction of it: 0 at its start and CELL at its end.
#pragma once

#include "base/macros.h"
#include "world/vec2.h"

// A fraction beyond the end of any segment.
enum { DDA_NEVER = 2 * CELL };

typedef struct dda {
    vec2 from, delta;
    cell cell;
    fixed enter;          // the fraction at which the segment entered `cell`
    face face;            // the side of `cell` that it entered by; FACE_COUNT in the first cell
    fixed next_x, next_y; // the fractions at which it crosses the next grid line on each axis
} dda;

// The fraction at which a coordinate that goes from `start` to `start + delta` equals `wanted`.
static inline fixed dda_fraction_at(fixed start, fixed delta, fixed wanted) {
    return delta == 0 ? DDA_NEVER : (wanted - start) * CELL / delta;
}

// The fraction at which it leaves column or row `index`. Tutorials add a constant for each cell.
// Dividing each time keeps rounding errors from adding up.
static inline fixed dda_next_crossing(fixed start, fixed delta, int32_t index) {
    return dda_fraction_at(start, delta, (index + (delta > 0)) * (fixed)CELL);
}

// `from` must be in the cell `first`, or on its edge.
static inline dda dda_begin(cell first, vec2 from, vec2 delta) {
    return (dda){.from = from,
                 .delta = delta,
                 .cell = first,
                 .face = FACE_COUNT,
                 .next_x = dda_next_crossing(from.x, delta.x, first.x),
                 .next_y = dda_next_crossing(from.y, delta.y, first.y)};
}

// The fraction at which the segment leaves its current cell, or CELL if it ends there.
static inline fixed dda_leave(const dda *d) {
    return MIN(MIN(d->next_x, d->next_y), CELL);
}

// Moves to the next cell, or returns false if the segment ends in this one. It moves along one axis
// at a time, so no line slips between two walls that meet at a corner.
static inline bool dda_step(dda *d) {
    if (dda_leave(d) == CELL) {
        return false;
    }
    if (d->next_x < d->next_y) {
        d->enter = d->next_x;
        d->cell.x += d->delta.x > 0 ? 1 : -1;
        d->face = d->delta.x > 0 ? FACE_WEST : FACE_EAST;
        d->next_x = dda_next_crossing(d->from.x, d->delta.x, d->cell.x);
    } else {
        d->enter = d->next_y;
        d->cell.y += d->delta.y > 0 ? 1 : -1;
        d->face = d->delta.y > 0 ? FACE_NORTH : FACE_SOUTH;
        d->next_y = dda_next_crossing(d->from.y, d->delta.y, d->cell.y);
    }
    return true;
}
