// A room is an area in which the player can go from each cell to the next, and back. Enemies and
// shots pass between any nodes that touch, whatever their heights. The player's own links between
// rooms come from jumps.c.
#include "format/check/solver/height_graph.h"

#include "format/check/solver/jumps.h"
#include "format/check/solver/use_places.h"

static level_graph *graph_of(const cell_graph *g) {
    return g->builder->graph;
}

// Windows and solid sprites make rooms of their own, which only shots enter.
static bool is_same_room(const cell_graph *g, ptrdiff_t a, ptrdiff_t b) {
    const tile *from = cell_graph_tile(g, a), *to = cell_graph_tile(g, b);
    if (!tile_is_walkable(to) || from->solid != to->solid) {
        return false;
    }
    return to->solid || (graph_builder_kind_at(g->builder, b) == NODE_ROOM && jumps_join(g, a, b));
}

// A flood fill, whose queue is the node's list of cells.
static bool add_owner(cell_graph *g, ptrdiff_t start) {
    const node_kind kind = graph_builder_kind_at(g->builder, start);
    if (g->owner_count == MOST_NODES || !graph_builder_add_node(g->builder, kind, start)) {
        return false;
    }
    const uint32_t node = g->owner_count++;
    graph_node *n = &graph_of(g)->nodes[node];
    n->stops_shots = cell_graph_is_shut_doorway(g, start) && !cell_graph_tile(g, start)->bars;
    n->can_be_passed = kind == NODE_EXIT && graph_builder_is_a_step(g->builder, start);
    uint32_t end = g->first_cells[node];
    g->cells[end++] = (int32_t)start;
    g->node_of[start] = node;
    for (uint32_t i = g->first_cells[node]; i < end; i++) {
        const ptrdiff_t at = g->cells[i];
        graph_builder_add_contents(g->builder, at);
        for (face side = 0; side < FACE_COUNT && kind == NODE_ROOM; side++) {
            const ptrdiff_t next = at + g->steps[side];
            if (g->node_of[next] == NO_NODE && is_same_room(g, at, next)) {
                g->node_of[next] = node;
                g->cells[end++] = (int32_t)next;
            }
        }
    }
    g->first_cells[node + 1] = end;
    return true;
}

static bool add_owners(cell_graph *g) {
    const grid *map = &g->scene->grid;
    for (ptrdiff_t at = 0; at < grid_index(map, map->width, map->height - 1); at++) {
        if (g->node_of[at] == NO_NODE && tile_is_walkable(cell_graph_tile(g, at)) &&
            !add_owner(g, at)) {
            return false;
        }
    }
    return true;
}

static uint32_t latest_node(const cell_graph *g) {
    return (uint32_t)graph_of(g)->node_count - 1;
}

// Such a lift's cell is part of a room as it stands at rest. This is the same cell once it moves.
static bool add_lifts(cell_graph *g) {
    const cell_list *lifts = &g->scene->mechanisms.lift_cells;
    for (uint32_t i = 0; i < lifts->count; i++) {
        const ptrdiff_t at = cell_graph_index(g, lifts->cells[i]);
        g->lift_nodes[i] = NO_NODE;
        if (tile_is_receiver(cell_graph_tile(g, at))) {
            if (!graph_builder_add_node(g->builder, NODE_RECEIVER, at)) {
                return false;
            }
            g->lift_nodes[i] = latest_node(g);
            cell_graph_link_one_way(g, g->lift_nodes[i], g->node_of[at]);
            cell_graph_link_one_way(g, g->node_of[at], g->lift_nodes[i]);
        }
    }
    return true;
}

static bool add_pairs(cell_graph *g) {
    const mechanisms *m = &g->scene->mechanisms;
    g->first_portal_node = latest_node(g) + 1;
    for (uint32_t i = 0; i < m->portal_cells.count; i++) {
        const ptrdiff_t before = cell_graph_before_portal(g, i);
        const ptrdiff_t beyond = cell_graph_before_portal(g, m->portals[i].other);
        if (!graph_builder_add_node(g->builder, NODE_ROOM, before)) {
            return false;
        }
        cell_graph_link_one_way(g, latest_node(g), g->node_of[before]);
        graph_builder_add_link(g->builder, g->node_of[before], g->node_of[beyond],
                               LINK_ENEMY | LINK_SHOT);
    }
    for (uint32_t i = 0; i < m->teleporters.count; i++) {
        const cell from = m->teleporters.cells[i], to = m->teleporters.cells[m->destinations[i]];
        graph_builder_add_link(g->builder, g->node_of[cell_graph_index(g, from)],
                               g->node_of[cell_graph_index(g, to)], LINK_ANY);
    }
    return true;
}

// `linked_from` has for each node the latest that was linked to it, so that no link is repeated.
static void link_neighbours(const cell_graph *g, uint32_t node, uint32_t *linked_from) {
    bool is_under_sky = false;
    for (uint32_t i = g->first_cells[node]; i < g->first_cells[node + 1]; i++) {
        const ptrdiff_t at = g->cells[i];
        is_under_sky |= cell_graph_heights(g, at).ceiling == HEIGHT_SKY;
        for (face side = 0; side < FACE_COUNT; side++) {
            const ptrdiff_t next = at + g->steps[side];
            const uint32_t other = g->node_of[next];
            if (other != NO_NODE && other != node && linked_from[other] != node) {
                linked_from[other] = node;
                const bool is_solid =
                    cell_graph_tile(g, at)->solid || cell_graph_tile(g, next)->solid;
                graph_builder_add_link(g->builder, node, other,
                                       is_solid ? LINK_SHOT : LINK_SHOT | LINK_ENEMY);
            }
        }
    }
    if (is_under_sky) {
        graph_builder_add_link(g->builder, node, latest_node(g), LINK_SHOT);
        graph_builder_add_link(g->builder, latest_node(g), node, LINK_SHOT);
    }
}

// Shots may pass over any wall under the sky, so one last node joins all that is open to it.
static bool link_owners(const cell_graph *g) {
    uint32_t *linked_from = arena_alloc(g->scratch, g->owner_count, sizeof *linked_from);
    if (!linked_from || !graph_builder_add_node(g->builder, NODE_ROOM, g->cells[0])) {
        return false;
    }
    memset(linked_from, 0xFF, g->owner_count * sizeof *linked_from);
    for (uint32_t node = 0; node < g->owner_count && graph_of(g)->link_count < MOST_LINKS; node++) {
        link_neighbours(g, node, linked_from);
    }
    arena_free(g->scratch, linked_from);
    return graph_of(g)->link_count < MOST_LINKS;
}

bool height_graph_build(cell_graph *g, graph_builder *builder, arena *scratch, ptrdiff_t player) {
    const cub_scene *scene = builder->scene;
    const ptrdiff_t stride = scene->grid.stride;
    const size_t count = (size_t)stride * ((size_t)scene->grid.height + 2);
    uint32_t *node_of = arena_alloc(scratch, count, sizeof *node_of);
    *g = (cell_graph){
        builder,
        scene,
        scratch,
        {[FACE_NORTH] = -stride, [FACE_SOUTH] = stride, [FACE_WEST] = -1, [FACE_EAST] = 1},
        .cells = arena_alloc(scratch, count, sizeof *g->cells),
        .first_cells = arena_alloc(scratch, MIN(count, MOST_NODES) + 1, sizeof *g->first_cells),
        .lift_nodes =
            arena_alloc(scratch, scene->mechanisms.lift_cells.count + 1, sizeof(uint32_t)),
    };
    if (scratch->failed) {
        return false;
    }
    memset(node_of, 0xFF, count * sizeof *node_of);
    g->node_of = node_of + stride + 1;
    g->first_cells[0] = 0;
    if (!add_owners(g) || !add_lifts(g) || !add_pairs(g) || !use_places_add(g, count)) {
        return false;
    }
    builder->graph->start = g->node_of[player];
    // Jumps first, since they follow the player's links and would have to skip all others.
    return jumps_link(g) && link_owners(g) && !builder->storage->failed;
}
