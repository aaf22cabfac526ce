#include "game/enemies/flow_field.h"

#include "base/macros.h"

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
