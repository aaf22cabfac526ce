// The shortest ways to one cell from all around it, found by a breadth-first sweep. One trail
// serves every enemy, and a sweep may be spread over several ticks: until it reaches a cell, that
// cell keeps its way to where the sweep before began, which is close by.
#pragma once

#include "sim/doors.h"

enum { TRAIL_SIDE = 256, TRAIL_MOST_STEPS = 120 };

typedef struct waymark {
    uint16_t sweep;
    uint8_t steps;
    uint8_t direction; // of the step towards the origin
} waymark;

// Marks are kept for a square that wraps round the map, so a trail's size does not depend on it.
typedef struct trail {
    bool (*is_open)(const doors *world, cell c);
    cell origin;
    uint16_t sweep;
    uint32_t most_steps;
    uint32_t head, tail;
    waymark marks[TRAIL_SIDE][TRAIL_SIDE];
    int8_t queue[TRAIL_SIDE * TRAIL_SIDE / 2][2]; // as offsets from the origin
} trail;

void trail_clear(trail *t, bool (*is_open)(const doors *world, cell c));
void trail_begin(trail *t, cell origin, uint32_t most_steps);
// Goes on for up to `budget` cells.
void trail_extend(trail *t, const doors *world, uint32_t budget);

static inline bool trail_is_complete(const trail *t) {
    return t->head == t->tail;
}

// The steps from `from` by the latest sweep, or UINT32_MAX if it has not come there.
uint32_t trail_steps(const trail *t, cell from);
// The next cell on the way. False if none is known.
bool trail_next(const trail *t, cell from, cell *next);
