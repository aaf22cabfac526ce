// Which exits a player can reach who must carry each key to its door, among one-way drops.
//
// A state is a node and the gates that are open, where a gate is a kind of lock or receiver. All
// that lies in the node's strongly connected component can be fetched at no risk, so the search
// branches only on what lies beyond it.
#pragma once

#include "format/check/solver/game_graph.h"

typedef uint64_t gate_set; // gates past the 64th count as open

typedef struct route_state {
    uint32_t node;
    bool is_done;
    gate_set open;
} route_state;

typedef struct route_search {
    const level_graph *graph;
    gate_set gate_of[MAX_GRAPH_TILES]; // of a lock or a receiver
    gate_set opens[MAX_GRAPH_TILES];   // once the tile is taken, used or killed
    uint8_t *marks;                    // of each node
    uint32_t *queue;
    route_state *states;
    size_t state_count;
    uint64_t steps; // of the latest search
} route_search;

struct level_search;

// For levels of up to this many nodes. The arena says if memory runs out.
route_search *route_search_create(arena *storage, size_t nodes);

// Goes again over what a level's flood fill has just reached, with `brought` as the keys that the
// player began with. Takes from its exits those that no route reaches, and returns true if there
// were any. Past its limits it takes none.
bool route_search_run(route_search *r, struct level_search *flood, const name_bits *brought);

// After a search that returned true.
bool route_search_has_reached(const route_search *r, uint32_t node);
