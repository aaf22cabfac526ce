// A flow field: for each cell near an origin, the first step of the shortest path to it. A
// breadth-first search fills it in, and one field serves every enemy.
//
// A search may be spread over several ticks. Until it reaches a cell, that cell keeps its path to
// the origin of the search before, which is close by.
#pragma once

#include <stdlib.h>

#include "base/macros.h"
#include "scene/cell_list.h"

enum { FLOW_FIELD_MAX_STEPS = 120 };

static const cell flow_directions[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct flow_cell {
    uint16_t search; // the number of the one that came here last
    uint8_t steps;
    uint8_t direction; // of the step towards the origin
} flow_cell;

// From the origin.
typedef struct flow_offset {
    int8_t x, y;
} flow_offset;

// How far the latest search has got.
typedef struct flow_search {
    cell origin;
    uint32_t number;
    uint32_t most_steps;
    uint32_t head, tail; // of the queue
} flow_search;

// It points to memory that its owner provides. On a large map `cells` is only a window, which wraps
// round, so that a field's size has a limit.
typedef struct flow_field {
    uint32_t width, height; // of the window; powers of two
    int32_t radius;         // the most steps that a search may take
    uint32_t queue_length;
    flow_search *search;
    flow_cell *cells;
    flow_offset *queue;
} flow_field;

// Whether a path may lead through a cell.
typedef bool cell_test(const cub_game *game, cell c);

// A field of the right size, without its memory.
flow_field flow_field_for(const grid *map, int32_t radius);
// One with its memory, and cleared. If memory runs out, the arena knows.
flow_field flow_field_create(arena *storage, const grid *map, int32_t radius);

void flow_field_clear(const flow_field *f);
void flow_field_begin(const flow_field *f, cell origin, uint32_t most_steps);

static inline uint32_t flow_field_cell_count(const flow_field *f) {
    return f->width * f->height;
}

static inline flow_cell *flow_field_at(const flow_field *f, cell c) {
    return &f->cells[((uint32_t)c.y & (f->height - 1)) * f->width +
                     ((uint32_t)c.x & (f->width - 1))];
}

static inline bool flow_field_is_complete(const flow_field *f) {
    return f->search->head == f->search->tail;
}

// Goes on with the search for up to `budget` cells. Most of a tick is spent here, so it is inline,
// which lets the compiler inline `is_open` too.
static inline void flow_field_extend(const flow_field *field, cell_test *is_open,
                                     const cub_game *game, uint32_t budget) {
    // Local copies, which need not be read again after each store to a cell.
    const flow_field f = *field;
    flow_search s = *f.search;
    for (; budget > 0 && s.head < s.tail; budget--, s.head++) {
        const cell c = {s.origin.x + f.queue[s.head].x, s.origin.y + f.queue[s.head].y};
        const uint32_t steps = flow_field_at(&f, c)->steps;
        if (steps >= s.most_steps) {
            continue;
        }
        UNROLL(4)
        for (uint32_t d = 0; d < 4; d++) {
            const cell next = {c.x - flow_directions[d].x, c.y - flow_directions[d].y};
            flow_cell *there = flow_field_at(&f, next);
            // Only a forged save could fill the queue.
            if (there->search != s.number && is_open(game, next) && s.tail < f.queue_length) {
                *there = (flow_cell){(uint16_t)s.number, (uint8_t)(steps + 1), (uint8_t)d};
                f.queue[s.tail++] =
                    (flow_offset){(int8_t)(next.x - s.origin.x), (int8_t)(next.y - s.origin.y)};
            }
        }
    }
    *f.search = s;
}

// Further out, the window may have wrapped round to a cell on the other side.
static inline bool flow_field_is_near(const flow_field *f, cell c) {
    const cell origin = f->search->origin;
    return abs(c.x - origin.x) <= f->radius && abs(c.y - origin.y) <= f->radius;
}

// The steps from `from` by the latest search, or UINT32_MAX if it has not come there.
static inline uint32_t flow_field_steps(const flow_field *f, cell from) {
    const flow_cell here = *flow_field_at(f, from);
    return flow_field_is_near(f, from) && here.search == f->search->number ? here.steps
                                                                           : UINT32_MAX;
}

// The next cell on the path. False if none is known.
static inline bool flow_field_next(const flow_field *f, cell from, cell *next) {
    const flow_cell here = *flow_field_at(f, from);
    const cell step = flow_directions[here.direction];
    *next = (cell){from.x + step.x, from.y + step.y};
    return flow_field_is_near(f, from) && here.search + 1u >= f->search->number && here.steps > 0;
}
