// Adds nodes, links and groups to a level's graph.
#pragma once

#include "format/check/solver/level_graph.h"

typedef struct graph_builder {
    arena *storage;
    const cub_scene *scene;
    rows *rows;
    level_graph *graph;
    size_t node_capacity, link_capacity;
    uint8_t index_of[TILE_COUNT];  // among the graph's tiles
    uint32_t group_of[TILE_COUNT]; // the latest group of each character
} graph_builder;

// In these, `at` is the index of a cell in the grid.
static inline const tile *graph_builder_tile(const graph_builder *b, ptrdiff_t at) {
    return &b->scene->tiles[b->scene->grid.cells[at]];
}

// Whether a floor beside the cell is lower than its own.
bool graph_builder_is_a_step(const graph_builder *b, ptrdiff_t at);

// Of a cell that a body can enter.
node_kind graph_builder_kind_at(const graph_builder *b, ptrdiff_t at);

// False if memory runs out.
bool graph_builder_add_node(graph_builder *b, node_kind kind, ptrdiff_t at);

// `users` is a set of link_user.
void graph_builder_add_link(graph_builder *b, uint32_t from, uint32_t to, unsigned users);

// Counts what is in a cell as part of the latest node, if it gives or sends something, or blocks.
void graph_builder_add_contents(graph_builder *b, ptrdiff_t at);
