// Each lock, blocker and exit is a node of its own, and those come first, in the order of the map.
// A flood fill then makes a room of each area that lies beside them.
#include "format/check/solver/flat_graph.h"

#include "format/check/flood_fill.h"

enum { MAX_NEIGHBOURS = 2 * DIRECTION_COUNT };

typedef struct builder {
    graph_builder *graph;
    const cub_scene *scene;
    int32_t *obstacles; // the cell of each node that is not a room
    size_t obstacle_count, obstacle_capacity;
    flood_fill flood;
} builder;

static const tile *tile_at(const builder *b, ptrdiff_t at) {
    return &b->scene->tiles[b->scene->grid.cells[at]];
}

static bool is_solid(const builder *b, ptrdiff_t at) {
    return tile_is_obstacle(tile_at(b, at));
}

static bool is_plain(const builder *b, ptrdiff_t at) {
    return b->graph->index_of[b->scene->grid.cells[at]] == NO_TILE;
}

static bool is_in_room(const builder *b, ptrdiff_t at) {
    return is_plain(b, at) || graph_builder_kind_at(b->graph, at) == NODE_ROOM;
}

static uint32_t next_node(const builder *b) {
    return (uint32_t)b->graph->graph->node_count;
}

// The cells that a body can step to. Between two exits that meet at a corner, one step can cross
// the corner without ending on either.
static size_t neighbours_of(const builder *b, ptrdiff_t at, ptrdiff_t found[MAX_NEIGHBOURS]) {
    const ptrdiff_t *steps = b->flood.steps;
    size_t count = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const ptrdiff_t ahead = at + steps[i];
        const ptrdiff_t aside = steps[(i + 1) % DIRECTION_COUNT];
        found[count] = ahead;
        count += !is_solid(b, ahead);
        if (tile_at(b, ahead)->kind == TILE_EXIT && tile_at(b, at + aside)->kind == TILE_EXIT) {
            found[count] = ahead + aside;
            count += !is_solid(b, ahead + aside);
        }
    }
    return count;
}

static bool add_obstacle(builder *b, ptrdiff_t at) {
    int32_t *cells = arena_grow(b->flood.storage, b->obstacles, &b->obstacle_capacity,
                                b->obstacle_count + 1, sizeof *cells);
    if (!cells) {
        return false;
    }
    b->obstacles = cells;
    cells[b->obstacle_count++] = (int32_t)at;
    if (!graph_builder_add_node(b->graph, graph_builder_kind_at(b->graph, at), at)) {
        return false;
    }
    graph_builder_add_contents(b->graph, at);
    return true;
}

static bool find_obstacles(builder *b) {
    const grid *g = &b->scene->grid;
    for (ptrdiff_t at = 0; at < grid_index(g, 0, g->height - 1) + g->width; at++) {
        if (!is_in_room(b, at) && !add_obstacle(b, at)) {
            return false;
        }
    }
    return true;
}

static uint32_t obstacle_at(const builder *b, ptrdiff_t at) {
    size_t first = 0;
    for (size_t count = b->obstacle_count; count > 1; count -= count / 2) {
        first += b->obstacles[first + count / 2] <= at ? count / 2 : 0;
    }
    return (uint32_t)first;
}

static void enqueue(builder *b, ptrdiff_t at) {
    b->flood.marks[at] = MARK_REACHED;
    flood_fill_push(&b->flood, at);
}

static bool add_room(builder *b, ptrdiff_t start) {
    const uint32_t room = next_node(b);
    if (!graph_builder_add_node(b->graph, NODE_ROOM, start)) {
        return false;
    }
    enqueue(b, start);
    for (ptrdiff_t at; flood_fill_pop(&b->flood, &at);) {
        if (!is_plain(b, at)) {
            graph_builder_add_contents(b->graph, at);
        }
        ptrdiff_t next[MAX_NEIGHBOURS];
        const size_t count = neighbours_of(b, at, next);
        for (size_t i = 0; i < count; i++) {
            if (flood_fill_mark(&b->flood, next[i]) != MARK_UNVISITED) {
                continue;
            }
            if (is_in_room(b, next[i])) {
                enqueue(b, next[i]);
            } else {
                graph_builder_add_link(b->graph, room, obstacle_at(b, next[i]), LINK_ANY);
                graph_builder_add_link(b->graph, obstacle_at(b, next[i]), room, LINK_ANY);
            }
        }
    }
    return true;
}

static bool link_obstacle(builder *b, uint32_t node) {
    ptrdiff_t next[MAX_NEIGHBOURS];
    const size_t count = neighbours_of(b, b->obstacles[node], next);
    for (size_t i = 0; i < count; i++) {
        if (!is_in_room(b, next[i])) {
            graph_builder_add_link(b->graph, node, obstacle_at(b, next[i]), LINK_ANY);
        } else if (flood_fill_mark(&b->flood, next[i]) == MARK_UNVISITED && !add_room(b, next[i])) {
            return false;
        }
    }
    return true;
}

bool flat_graph_build(graph_builder *graph, arena *scratch, ptrdiff_t player) {
    builder b = {graph, graph->scene, .obstacles = NULL};
    if (!flood_fill_create(&b.flood, scratch, b.scene) || !find_obstacles(&b)) {
        return false;
    }
    graph->graph->start = next_node(&b);
    bool added = add_room(&b, player);
    for (uint32_t node = 0; node < b.obstacle_count && added; node++) {
        added = link_obstacle(&b, node);
    }
    return added;
}
