#include "format/check/solver/cell_graph.h"

// Otherwise a shot or a hand may pass the end of its panel.
static bool fills_doorway(const cell_graph *g, ptrdiff_t at) {
    const tile *t = cell_graph_tile(g, at);
    const cell c = cell_graph_position(g, at);
    const bool runs_east = door_runs_east(&g->scene->grid, g->scene->tiles, c.x, c.y);
    const ptrdiff_t along = g->steps[runs_east ? FACE_EAST : FACE_SOUTH];
    const tile *left = cell_graph_tile(g, at - along), *right = cell_graph_tile(g, at + along);
    return (tile_is_wall(left) || left == t) && (tile_is_wall(right) || right == t);
}

bool cell_graph_is_shut_doorway(const cell_graph *g, ptrdiff_t at) {
    const node_kind kind = graph_builder_kind_at(g->builder, at);
    return (kind == NODE_LOCK || kind == NODE_RECEIVER) && fills_doorway(g, at);
}
