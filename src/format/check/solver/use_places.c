#include "format/check/solver/use_places.h"

#include "format/check/solver/switch_reach.h"

typedef struct use_builder {
    cell_graph *g;
    size_t cell_count, count, capacity;
} use_builder;

static bool add_use(use_builder *b, ptrdiff_t at, ptrdiff_t target, feet_range feet) {
    cell_graph *g = b->g;
    if (b->count == 0 &&
        (g->first_uses = arena_alloc(g->scratch, b->cell_count, sizeof(uint32_t)))) {
        memset(g->first_uses, 0xFF, b->cell_count * sizeof *g->first_uses);
    }
    g->uses = arena_grow(g->scratch, g->uses, &b->capacity, b->count + 1, sizeof *g->uses);
    if (!g->first_uses || !g->uses || b->count == MOST_NODES ||
        !graph_builder_add_node(g->builder, NODE_ROOM, target)) {
        return false;
    }
    graph_builder_add_contents(g->builder, target);
    cell_graph_link_one_way(g, g->first_use_node + (uint32_t)b->count, g->node_of[at]);
    g->uses[b->count] = (use_place){feet, g->first_uses[at]};
    g->first_uses[at] = (uint32_t)b->count++;
    return !g->builder->storage->failed;
}

static bool add_switch(use_builder *b, cell target) {
    enum { SIDE = 2 * SWITCH_REACH + 1 };
    const cell_graph *g = b->g;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const cell from = {target.x + i % SIDE - SWITCH_REACH, target.y + i / SIDE - SWITCH_REACH};
        const ptrdiff_t at = cell_graph_index(g, from);
        if (!grid_contains(&g->scene->grid, from.x, from.y) || g->node_of[at] == NO_NODE) {
            continue;
        }
        const feet_range feet = switch_reach_from(g, from, target);
        if (cell_graph_heights(g, at).floor < feet.below &&
            !add_use(b, at, cell_graph_index(g, target), feet)) {
            return false;
        }
    }
    return true;
}

static bool opens_something(const level_graph *graph, const graph_tile *item) {
    for (const graph_tile *t = graph->tiles; t < graph->tiles + graph->tile_count; t++) {
        if (graph_tile_is_lock(t) && label_equals(&t->key, &item->key)) {
            return true;
        }
    }
    return item->sends != NO_CHANNEL;
}

static bool add_item(use_builder *b, ptrdiff_t at) {
    const cell_graph *g = b->g;
    level_graph *graph = g->builder->graph;
    const uint8_t index = g->builder->index_of[g->scene->grid.cells[at]];
    if (index == NO_TILE || !opens_something(graph, &graph->tiles[index])) {
        return true;
    }
    const fixed highest =
        cell_graph_heights(g, at).floor + cell_graph_tile(g, at)->lift + ITEM_REACH;
    if (!add_use(b, at, at, (feet_range){INT32_MIN, (int32_t)highest + 1})) {
        return false;
    }
    graph->items.groups[graph->items.count - 1].count = 0; // its room has counted its ammunition
    return true;
}

bool use_places_add(cell_graph *g, size_t cell_count) {
    use_builder b = {g, .cell_count = cell_count};
    g->first_use_node = (uint32_t)g->builder->graph->node_count;
    const cell_list *switches = &g->scene->mechanisms.switches;
    for (uint32_t i = 0; i < switches->count; i++) {
        if (!add_switch(&b, switches->cells[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; g->scene->heights && i < g->first_cells[g->owner_count]; i++) {
        if (cell_graph_tile(g, g->cells[i])->kind == TILE_ITEM && !add_item(&b, g->cells[i])) {
            return false;
        }
    }
    return true;
}
