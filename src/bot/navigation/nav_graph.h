// A level's navigation graph: a node for each cell with a floor, and an edge for each move that
// might be possible. Whether one is possible in a given state of the game is for traversal.h.
#pragma once

#include "bot/watchdog.h"
#include "world/collision.h"

#define NO_NODE UINT32_MAX
#define NO_EDGE UINT32_MAX

typedef enum move_kind { MOVE_WALK, MOVE_DIAGONAL, MOVE_PORTAL, MOVE_LEAP } move_kind;

typedef struct nav_edge {
    uint32_t from, onto;
    uint32_t to; // as `onto`, unless that is a teleporter: then its pair
    uint8_t kind;
    uint8_t side;    // of `from`, where the portal is
    bool has_failed; // the player was stuck at it, so any other way is better

    // A leap is tried only when a search needs it, and the result is kept.
    bool is_near_mechanism; // so that the result holds only while doors and lifts stay as they are
    bool is_possible;
    uint32_t tried_in; // the signature of that state, or 0
} nav_edge;

typedef struct nav_graph {
    const cub_scene *scene;
    uint32_t node_count, edge_count;
    cell *cells;       // of each node
    uint32_t *node_at; // for each cell, row by row
    // Sorted by `from`. A node's are those from its `first_out` to that of the next node.
    nav_edge *edges;
    uint32_t *first_out;
    // Likewise the indices of the edges, sorted by `to`.
    uint32_t *incoming, *first_in;
} nav_graph;

uint64_t nav_graph_count_nodes(const cub_scene *scene);

// False if memory runs out, or the watchdog stops it.
bool nav_graph_build(nav_graph *g, arena *storage, const cub_scene *scene, watchdog *watch);

static inline uint32_t nav_node(const nav_graph *g, cell c) {
    const grid *map = &g->scene->grid;
    return grid_contains(map, c.x, c.y) ? g->node_at[(ptrdiff_t)c.y * map->width + c.x] : NO_NODE;
}

static inline vec2 nav_center(const nav_graph *g, uint32_t node) {
    return vec2_cell_center(g->cells[node]);
}

static inline const tile *tile_at(const cub_scene *scene, cell c) {
    return scene_tile(scene, c.x, c.y);
}

// Whether standing on it does something, so that a route should not cross it by chance.
static inline bool tile_is_trigger(const tile *t) {
    return t->kind == TILE_EXIT || tile_is_harmful(t) || tile_is_teleporter(t) || tile_is_plate(t);
}
