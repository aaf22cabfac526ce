// Each lock, blocker and exit is a node of its own, and those come first, in the order of the map.
// A flood fill then makes a room of each area that lies beside them.
#include "format/check/solver/level_graph.h"

#include "format/check/flood_fill.h"
#include "format/check/solver/graph_tiles.h"

enum { MAX_NEIGHBOURS = 2 * DIRECTION_COUNT };

typedef struct builder {
    arena *storage;
    const cub_scene *scene;
    const rows *rows;
    level_graph *graph;
    size_t node_capacity, link_capacity;
    uint8_t index_of[TILE_COUNT];

    int32_t *obstacles; // the cell of each node that is not a room
    size_t obstacle_count, obstacle_capacity;

    flood_fill flood;
    uint32_t group_of[TILE_COUNT]; // the latest group of each character
} builder;

static const tile *tile_at(const builder *b, ptrdiff_t at) {
    return &b->scene->tiles[b->scene->grid.cells[at]];
}

static const graph_tile *graph_tile_at(const builder *b, ptrdiff_t at) {
    return &b->graph->tiles[b->index_of[b->scene->grid.cells[at]]];
}

static uint32_t line_at(const builder *b, ptrdiff_t at) {
    return b->rows->items[at / b->scene->grid.stride].line.number;
}

static bool is_solid(const builder *b, ptrdiff_t at) {
    return tile_is_obstacle(tile_at(b, at));
}

// With a wall on one side only, the player can squeeze round an enemy.
static bool is_corridor(const builder *b, ptrdiff_t at) {
    const ptrdiff_t stride = b->scene->grid.stride;
    return (is_solid(b, at - 1) && is_solid(b, at + 1)) ||
           (is_solid(b, at - stride) && is_solid(b, at + stride));
}

static node_kind kind_at(const builder *b, ptrdiff_t at) {
    const tile *t = tile_at(b, at);
    if (t->kind == TILE_ENEMY && !graph_tile_at(b, at)->can_move && is_corridor(b, at)) {
        return NODE_BLOCKER;
    }
    return t->kind == TILE_EXIT ? NODE_EXIT : tile_is_locked(t) ? NODE_LOCK : NODE_ROOM;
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

static bool add_node(builder *b, node_kind kind, ptrdiff_t at) {
    level_graph *g = b->graph;
    graph_node *nodes =
        arena_grow(b->storage, g->nodes, &b->node_capacity, g->node_count + 1, sizeof *nodes);
    if (!nodes) {
        return false;
    }
    const uint32_t items = (uint32_t)g->items.count;
    const uint32_t enemies = (uint32_t)g->enemies.count;
    nodes[g->node_count++] = (graph_node){kind,           b->index_of[b->scene->grid.cells[at]],
                                          line_at(b, at), NO_LINK,
                                          {items, items}, {enemies, enemies}};
    g->nodes = nodes;
    return true;
}

static void add_link(builder *b, uint32_t from, uint32_t to) {
    level_graph *g = b->graph;
    graph_link *links =
        arena_grow(b->storage, g->links, &b->link_capacity, g->link_count + 1, sizeof *links);
    if (links) {
        links[g->link_count] = (graph_link){to, g->nodes[from].first_link};
        g->nodes[from].first_link = (uint32_t)g->link_count++;
        g->links = links;
    }
}

// Counts the item or the enemy in a cell as part of the latest node.
static void add_to_group(builder *b, ptrdiff_t at) {
    level_graph *g = b->graph;
    const uint8_t character = b->scene->grid.cells[at];
    const uint32_t node = (uint32_t)g->node_count - 1;
    const bool is_item = tile_at(b, at)->kind == TILE_ITEM;
    group_list *list = is_item ? &g->items : &g->enemies;
    group_range *range = is_item ? &g->nodes[node].items : &g->nodes[node].enemies;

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
    if (t->kind == TILE_ENEMY && t->drops != NO_TILE) {
        t = &g->tiles[t->drops];
    }
    return t->kind == TILE_ITEM &&
           (t->ammo > 0 || label_is_set(&t->key) || label_is_set(&t->weapon));
}

static bool add_obstacle(builder *b, ptrdiff_t at) {
    int32_t *cells = arena_grow(b->flood.storage, b->obstacles, &b->obstacle_capacity,
                                b->obstacle_count + 1, sizeof *cells);
    if (!cells) {
        return false;
    }
    b->obstacles = cells;
    cells[b->obstacle_count++] = (int32_t)at;
    if (!add_node(b, kind_at(b, at), at)) {
        return false;
    }
    if (kind_at(b, at) == NODE_BLOCKER) {
        add_to_group(b, at);
    }
    return true;
}

static bool find_obstacles(builder *b) {
    const grid *g = &b->scene->grid;
    for (ptrdiff_t at = 0; at < grid_index(g, 0, g->height - 1) + g->width; at++) {
        if (b->index_of[g->cells[at]] != NO_TILE && kind_at(b, at) != NODE_ROOM &&
            !add_obstacle(b, at)) {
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
    if (flood_fill_mark(&b->flood, at) == MARK_UNVISITED) {
        b->flood.marks[at] = MARK_REACHED;
        flood_fill_push(&b->flood, at);
    }
}

static bool add_room(builder *b, ptrdiff_t start) {
    const uint32_t room = (uint32_t)b->graph->node_count;
    if (!add_node(b, NODE_ROOM, start)) {
        return false;
    }
    const uint8_t *cells = b->scene->grid.cells;
    enqueue(b, start);
    for (ptrdiff_t at; flood_fill_pop(&b->flood, &at);) {
        if (b->index_of[cells[at]] != NO_TILE && gives_something(b->graph, graph_tile_at(b, at))) {
            add_to_group(b, at);
        }
        ptrdiff_t next[MAX_NEIGHBOURS];
        const size_t count = neighbours_of(b, at, next);
        for (size_t i = 0; i < count; i++) {
            if (b->index_of[cells[next[i]]] == NO_TILE || kind_at(b, next[i]) == NODE_ROOM) {
                enqueue(b, next[i]);
            } else {
                add_link(b, room, obstacle_at(b, next[i]));
                add_link(b, obstacle_at(b, next[i]), room);
            }
        }
    }
    return true;
}

static bool link_obstacle(builder *b, uint32_t node) {
    ptrdiff_t next[MAX_NEIGHBOURS];
    const size_t count = neighbours_of(b, b->obstacles[node], next);
    for (size_t i = 0; i < count; i++) {
        if (kind_at(b, next[i]) != NODE_ROOM) {
            add_link(b, node, obstacle_at(b, next[i]));
        } else if (flood_fill_mark(&b->flood, next[i]) == MARK_UNVISITED && !add_room(b, next[i])) {
            return false;
        }
    }
    return true;
}

static bool add_nodes(builder *b, arena *scratch, ptrdiff_t player) {
    memset(b->group_of, 0xFF, sizeof b->group_of);
    if (!flood_fill_create(&b->flood, scratch, b->scene) || !find_obstacles(b)) {
        return false;
    }
    b->graph->start = (uint32_t)b->graph->node_count;
    bool added = add_room(b, player);
    for (uint32_t node = 0; node < b->obstacle_count && added; node++) {
        added = link_obstacle(b, node);
    }
    return added;
}

const level_graph *level_graph_build(loader *l, arena *storage, rows *all,
                                     const map_summary *found) {
    level_graph *graph = found->players > 0 && !found->has_unknown_characters
                             ? arena_alloc_zeroed(storage, 1, sizeof *graph)
                             : NULL;
    if (!graph) {
        return NULL;
    }
    graph->path = text_copy(storage, span_of(l->source.path));
    builder b = {storage, l->scene, all, graph, .obstacles = NULL};
    const ptrdiff_t player = grid_index(&l->scene->grid, found->player_x, found->player_y);
    const bool built = graph_tiles_copy(l, storage, all, graph, b.index_of) &&
                       (loader_count(l, TILE_EXIT) == 0 || add_nodes(&b, l->scratch, player));
    return built && !storage->failed && !l->scratch->failed ? graph : NULL;
}
