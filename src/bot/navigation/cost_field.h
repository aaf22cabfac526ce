// Dijkstra's search over the navigation graph. Outwards it gives the cost of getting to each node.
// Inwards it is a flow field: wherever a fight takes the player, it has the next move to the goal.
#pragma once

#include "bot/navigation/traversal.h"

#define UNREACHED UINT32_MAX

typedef enum search_direction {
    SEARCH_OUTWARDS,       // from the sources
    SEARCH_INWARDS,        // to them
    SEARCH_PAST_OBSTACLES, // inwards, and an obstacle is only a great cost
} search_direction;

typedef struct queued_node {
    uint32_t cost, node, edge;
} queued_node;

typedef struct cost_field {
    arena *storage;
    uint32_t *costs;                  // for each node, or UNREACHED
    uint32_t *edges;                  // by which the search came to each, or NO_EDGE at a source
    uint32_t *reached, reached_count; // nodes, from the cheapest on
    uint32_t *offers;                 // for each node, the least cost that is certain so far
    queued_node *heap;
    size_t heap_count, heap_capacity;
} cost_field;

// If memory runs out, now or in a search, the arena knows.
cost_field cost_field_create(arena *storage, const nav_graph *g);

// The time for a search depends on what it reaches, and not on the size of the level.
void cost_field_clear(cost_field *f);
void cost_field_add_source(cost_field *f, uint32_t node, uint32_t cost);
void cost_field_search(cost_field *f, navigator *nav, const cub_game *game, search_direction way,
                       uint32_t most_cost);

// All three, for one source.
void cost_field_search_from(cost_field *f, uint32_t node, navigator *nav, const cub_game *game,
                            search_direction way, uint32_t most_cost);

static inline uint32_t cost_field_at(const cost_field *f, uint32_t node) {
    return node == NO_NODE ? UNREACHED : f->costs[node];
}

// The next move of an inward search, or NULL.
static inline const nav_edge *cost_field_next(const cost_field *f, const nav_graph *g,
                                              uint32_t node) {
    const bool has_one = cost_field_at(f, node) != UNREACHED && f->edges[node] != NO_EDGE;
    return has_one ? &g->edges[f->edges[node]] : NULL;
}
