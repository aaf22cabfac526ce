// The shortest ways to one cell from all around it, found by a breadth-first sweep. One trail
// serves every enemy, and a sweep may be spread over several ticks: until it reaches a cell, that
// cell keeps its way to where the sweep before began, which is close by.
#pragma once

#include "game/doors.h"

enum { FLOW_FIELD_SIDE = 256, FLOW_FIELD_MOST_STEPS = 120 };

typedef struct flow_cell {
    uint16_t sweep;
    uint8_t steps;
    uint8_t direction; // of the step towards the origin
} flow_cell;

// Marks are kept for a square that wraps round the map, so a trail's size does not depend on it.
typedef struct flow_field {
    bool (*is_open)(const doors *all_doors, cell c);
    cell origin;
    uint16_t sweep;
    uint32_t most_steps;
    uint32_t head, tail;
    flow_cell marks[FLOW_FIELD_SIDE][FLOW_FIELD_SIDE];
    int8_t queue[FLOW_FIELD_SIDE * FLOW_FIELD_SIDE / 2][2]; // as offsets from the origin
} flow_field;

void flow_field_clear(flow_field *t, bool (*is_open)(const doors *all_doors, cell c));
void flow_field_begin(flow_field *t, cell origin, uint32_t most_steps);
// Goes on for up to `budget` cells.
void flow_field_extend(flow_field *t, const doors *all_doors, uint32_t budget);

static inline bool flow_field_is_complete(const flow_field *t) {
    return t->head == t->tail;
}

// The steps from `from` by the latest sweep, or UINT32_MAX if it has not come there.
uint32_t flow_field_steps(const flow_field *t, cell from);
// The next cell on the way. False if none is known.
bool flow_field_next(const flow_field *t, cell from, cell *next);
