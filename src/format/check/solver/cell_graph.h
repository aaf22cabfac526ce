// A level's graph together with the cells of its nodes, while a level with heights or mechanisms is
// being reduced. Cells are indices in the grid.
#pragma once

#include "format/check/solver/graph_builder.h"

// Both ends are left out.
typedef struct feet_range {
    int32_t above, below;
} feet_range;

// A cell from which one switch can be used, or one item taken. Those of one cell form a list.
typedef struct use_place {
    feet_range feet;
    uint32_t next;
} use_place;

#define NO_USE UINT32_MAX

// Its nodes come in this order: those that own cells, then one for each cell of a lift that
// receives, one for each portal, one for each use_place, and last the sky.
typedef struct cell_graph {
    graph_builder *builder;
    const cub_scene *scene;
    arena *scratch;
    ptrdiff_t steps[FACE_COUNT];

    uint32_t *node_of;     // of each cell; NO_NODE for a wall or void
    int32_t *cells;        // sorted by node
    uint32_t *first_cells; // where each owner's begin in `cells`, and then where they all end
    uint32_t owner_count;

    uint32_t *lift_nodes; // for each of the scene's lift cells, the lift once it has been sent for
    uint32_t first_portal_node, first_use_node;
    use_place *uses;      // in the order of their nodes
    uint32_t *first_uses; // of each cell; NULL if there are none
} cell_graph;

// Past these the proof gives up, so that its memory is bounded.
enum { MOST_NODES = 1 << 21, MOST_LINKS = 1 << 23 };

static inline cell cell_graph_position(const cell_graph *g, ptrdiff_t at) {
    return (cell){(int32_t)(at % g->scene->grid.stride), (int32_t)(at / g->scene->grid.stride)};
}

static inline ptrdiff_t cell_graph_index(const cell_graph *g, cell c) {
    return grid_index(&g->scene->grid, c.x, c.y);
}

static inline const tile *cell_graph_tile(const cell_graph *g, ptrdiff_t at) {
    return &g->scene->tiles[g->scene->grid.cells[at]];
}

static inline cell_heights cell_graph_heights(const cell_graph *g, ptrdiff_t at) {
    return g->scene->heights ? g->scene->heights[at] : (cell_heights){0, CELL, CELL};
}

// With a lift at its top.
static inline fixed cell_graph_highest_floor(const cell_graph *g, ptrdiff_t at) {
    const tile *t = cell_graph_tile(g, at);
    return cell_graph_heights(g, at).floor + (tile_is_lift(t) ? t->platform.rises : 0);
}

// From the higher floor of two cells to the lower ceiling.
static inline fixed cell_graph_gap(const cell_graph *g, ptrdiff_t a, ptrdiff_t b) {
    const cell_heights from = cell_graph_heights(g, a), to = cell_graph_heights(g, b);
    return MIN(from.ceiling, to.ceiling) - MAX(from.floor, to.floor);
}

// Whether it is a lock or a door that receives, with no way round the ends of its panel.
bool cell_graph_is_shut_doorway(const cell_graph *g, ptrdiff_t at);

// The cell before one of the scene's portals.
static inline ptrdiff_t cell_graph_before_portal(const cell_graph *g, uint32_t index) {
    const portal *p = &g->scene->mechanisms.portals[index];
    return cell_graph_index(g, cell_beside(p->at, p->open));
}

// The player can go from one node to the other, but perhaps not back.
static inline void cell_graph_link_one_way(const cell_graph *g, uint32_t from, uint32_t to) {
    graph_builder_add_link(g->builder, from, to, LINK_PLAYER);
    graph_builder_add_link(g->builder, to, from, LINK_BACKWARDS);
}
