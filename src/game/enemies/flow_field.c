#include "game/enemies/flow_field.h"

#include <stdlib.h>

#include "base/macros.h"

static const cell directions[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

// Enough for the map or for a search, with the neighbours of its outermost cells.
static uint32_t window_side(int32_t map_side, int32_t radius) {
    uint32_t side = 1;
    while (side < (uint32_t)MIN(map_side, 2 * radius + 1) + 2) {
        side *= 2;
    }
    return side;
}

flow_field flow_field_for(const grid *map, int32_t radius) {
    const int32_t within_radius = 2 * radius * (radius + 1) + 1;
    return (flow_field){window_side(map->width, radius), window_side(map->height, radius), radius,
                        .queue_length = (uint32_t)MIN(map->width * map->height, within_radius)};
}

flow_field flow_field_create(arena *storage, const grid *map, int32_t radius) {
    flow_field f = flow_field_for(map, radius);
    f.search = arena_alloc(storage, 1, sizeof *f.search);
    f.cells = arena_alloc(storage, flow_field_cell_count(&f), sizeof *f.cells);
    f.queue = arena_alloc(storage, f.queue_length, sizeof *f.queue);
    if (!storage->failed) {
        flow_field_clear(&f);
    }
    return f;
}

void flow_field_clear(const flow_field *f) {
    memset(f->cells, 0, flow_field_cell_count(f) * sizeof *f->cells);
    memset(f->queue, 0, f->queue_length * sizeof *f->queue);
    // With this number, a cell of zeros is from neither this search nor the one before.
    *f->search = (flow_search){.number = 2};
}

void flow_field_begin(const flow_field *f, cell origin, uint32_t most_steps) {
    if (f->search->number == UINT16_MAX) {
        flow_field_clear(f);
    }
    *f->search = (flow_search){origin, f->search->number + 1, most_steps, .tail = 1};
    *flow_field_at(f, origin) = (flow_cell){.search = (uint16_t)f->search->number};
    f->queue[0] = (flow_offset){0, 0};
}

void flow_field_extend(const flow_field *field, cell_test *is_open, const cub_game *game,
                       uint32_t budget) {
    // Local copies, which the compiler need not read again after each store to a cell.
    const flow_field f = *field;
    flow_search s = *f.search;
    for (; budget > 0 && s.head < s.tail; budget--, s.head++) {
        const cell c = {s.origin.x + f.queue[s.head].x, s.origin.y + f.queue[s.head].y};
        const uint32_t steps = flow_field_at(&f, c)->steps;
        for (uint32_t d = 0; d < 4 && steps < s.most_steps; d++) {
            const cell next = {c.x - directions[d].x, c.y - directions[d].y};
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
static bool is_near(const flow_field *f, cell c) {
    const cell origin = f->search->origin;
    return abs(c.x - origin.x) <= f->radius && abs(c.y - origin.y) <= f->radius;
}

uint32_t flow_field_steps(const flow_field *f, cell from) {
    const flow_cell here = *flow_field_at(f, from);
    return is_near(f, from) && here.search == f->search->number ? here.steps : UINT32_MAX;
}

bool flow_field_next(const flow_field *f, cell from, cell *next) {
    const flow_cell here = *flow_field_at(f, from);
    *next = (cell){from.x + directions[here.direction].x, from.y + directions[here.direction].y};
    return is_near(f, from) && here.search + 1u >= f->search->number && here.steps > 0;
}
