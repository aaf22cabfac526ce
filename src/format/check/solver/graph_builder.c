#include "format/check/solver/graph_builder.h"

static const graph_tile *graph_tile_at(const graph_builder *b, ptrdiff_t at) {
    return &b->graph->tiles[b->index_of[b->scene->grid.cells[at]]];
}

static uint32_t line_at(const graph_builder *b, ptrdiff_t at) {
    return b->rows->items[at / b->scene->grid.stride].line.number;
}

static bool is_solid(const graph_builder *b, ptrdiff_t at) {
    return tile_is_obstacle(graph_builder_tile(b, at));
}

// With a wall on one side only, the player can squeeze round an enemy.
static bool is_corridor(const graph_builder *b, ptrdiff_t at) {
    const ptrdiff_t stride = b->scene->grid.stride;
    return (is_solid(b, at - 1) && is_solid(b, at + 1)) ||
           (is_solid(b, at - stride) && is_solid(b, at + stride));
}

// A body stands on a floor that it only overlaps, so it can use the edge of any cell as a step.
bool graph_builder_is_a_step(const graph_builder *b, ptrdiff_t at) {
    const cell_heights *heights = b->scene->heights;
    for (ptrdiff_t i = 0; i < 9 && heights; i++) {
        const ptrdiff_t next = at + (i / 3 - 1) * b->scene->grid.stride + i % 3 - 1;
        if (!is_solid(b, next) && heights[next].floor < heights[at].floor) {
            return true;
        }
    }
    return false;
}

node_kind graph_builder_kind_at(const graph_builder *b, ptrdiff_t at) {
    const tile *t = graph_builder_tile(b, at);
    if (t->kind == TILE_ENEMY && !graph_tile_at(b, at)->can_move && is_corridor(b, at)) {
        // With heights, the player may pass under one that flies.
        const bool flies = b->scene->heights && t->lift > 0;
        return flies || graph_builder_is_a_step(b, at) ? NODE_ROOM : NODE_BLOCKER;
    }
    if (t->kind == TILE_DOOR) {
        return tile_is_receiver(t) ? NODE_RECEIVER : tile_is_locked(t) ? NODE_LOCK : NODE_ROOM;
    }
    return t->kind == TILE_EXIT ? NODE_EXIT : NODE_ROOM;
}

bool graph_builder_add_node(graph_builder *b, node_kind kind, ptrdiff_t at) {
    level_graph *g = b->graph;
    graph_node *nodes =
        arena_grow(b->storage, g->nodes, &b->node_capacity, g->node_count + 1, sizeof *nodes);
    if (!nodes) {
        return false;
    }
    const uint32_t items = (uint32_t)g->items.count;
    const uint32_t enemies = (uint32_t)g->enemies.count;
    nodes[g->node_count++] = (graph_node){.kind = kind,
                                          .tile = b->index_of[b->scene->grid.cells[at]],
                                          .line = line_at(b, at),
                                          .first_link = NO_LINK,
                                          .items = {items, items},
                                          .enemies = {enemies, enemies}};
    g->nodes = nodes;
    return true;
}

void graph_builder_add_link(graph_builder *b, uint32_t from, uint32_t to, unsigned users) {
    level_graph *g = b->graph;
    graph_link *links =
        arena_grow(b->storage, g->links, &b->link_capacity, g->link_count + 1, sizeof *links);
    if (links) {
        links[g->link_count] = (graph_link){to, g->nodes[from].first_link, (uint8_t)users};
        g->nodes[from].first_link = (uint32_t)g->link_count++;
        g->links = links;
    }
}

static void add_to_group(graph_builder *b, ptrdiff_t at) {
    level_graph *g = b->graph;
    const uint8_t character = b->scene->grid.cells[at];
    const uint32_t node = (uint32_t)g->node_count - 1;
    const bool is_enemy = graph_builder_tile(b, at)->kind == TILE_ENEMY;
    group_list *list = is_enemy ? &g->enemies : &g->items;
    group_range *range = is_enemy ? &g->nodes[node].enemies : &g->nodes[node].items;

    uint32_t *latest = &b->group_of[character];
    if (*latest >= range->first && *latest < range->end) {
        list->groups[*latest].count++;
        return;
    }
    tile_group *groups =
        arena_grow(b->storage, list->groups, &list->capacity, list->count + 1, sizeof *groups);
    if (groups) {
        *latest = range->end++;
        groups[list->count++] = (tile_group){b->index_of[character], 1, node, line_at(b, at)};
        list->groups = groups;
    }
}

static bool gives_something(const level_graph *g, const graph_tile *t) {
    if (t->kind == TILE_ENEMY && t->sends == NO_CHANNEL && t->drops != NO_TILE) {
        t = &g->tiles[t->drops];
    }
    return t->sends != NO_CHANNEL ||
           (t->kind == TILE_ITEM &&
            (t->ammo > 0 || label_is_set(&t->key) || label_is_set(&t->weapon)));
}

void graph_builder_add_contents(graph_builder *b, ptrdiff_t at) {
    const level_graph *g = b->graph;
    if (b->index_of[b->scene->grid.cells[at]] != NO_TILE &&
        (g->nodes[g->node_count - 1].kind == NODE_BLOCKER ||
         gives_something(g, graph_tile_at(b, at)))) {
        add_to_group(b, at);
    }
}
