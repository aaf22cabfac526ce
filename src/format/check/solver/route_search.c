#include "format/check/solver/route_search.h"

#include "format/check/solver/level_search.h"

enum { MOST_STATES = 1024, BASE_STEPS = 4000000, STEPS_PER_LINK = 16 };

// The first two are about the latest state: the player can get there, and can also come back.
enum { IS_AHEAD = 1, IS_IN_COMPONENT = 2, WAS_REACHED = 4 };

route_search *route_search_create(arena *storage, size_t nodes) {
    route_search *r = arena_alloc(storage, 1, sizeof *r);
    if (r) {
        *r = (route_search){.marks = arena_alloc(storage, nodes, 1),
                            .queue = arena_alloc(storage, nodes, sizeof *r->queue),
                            .states = arena_alloc(storage, MOST_STATES, sizeof *r->states)};
    }
    return r;
}

// False if the level has no gate.
static bool number_gates(route_search *r, const game_level *level) {
    const graph_tile *tiles = r->graph->tiles;
    gate_set next = 1;
    memset(r->opens, 0, sizeof r->opens);
    for (size_t gate = 0; gate < r->graph->tile_count; gate++) {
        const uint8_t channel = tiles[gate].is_present ? tiles[gate].receives : NO_CHANNEL;
        r->gate_of[gate] = 0;
        if (channel == NO_CHANNEL && !graph_tile_is_lock(&tiles[gate])) {
            continue;
        }
        r->gate_of[gate] = next;
        for (size_t i = 0; i < r->graph->tile_count; i++) {
            const bool is_key =
                tiles[i].kind == TILE_ITEM && level->ids[i].key == level->ids[gate].key;
            r->opens[i] |= (channel == NO_CHANNEL ? is_key : tiles[i].sends == channel) ? next : 0;
        }
        next <<= 1;
    }
    return next != 1;
}

// An enemy may be shot from afar, and may bring what it holds to the player.
static gate_set open_at_start(const route_search *r, const level_search *flood,
                              const name_bits *brought) {
    const level_graph *graph = r->graph;
    gate_set open = 0;
    for (size_t i = 0; i < graph->tile_count; i++) {
        open |= names_have(brought, flood->level->ids[i].key) ? r->gate_of[i] : 0;
        open |= graph->tiles[i].is_held ? r->opens[i] : 0;
    }
    for (uint32_t i = 0; i < graph->enemies.count; i++) {
        const uint8_t enemy = graph->enemies.groups[i].tile;
        if (level_search_has_met(flood, i)) {
            const uint8_t drops = graph->tiles[enemy].drops;
            open |= r->opens[enemy] | (drops == NO_TILE ? 0 : r->opens[drops]);
        }
    }
    return open;
}

static gate_set opened_at(const route_search *r, uint32_t node) {
    const graph_node *n = &r->graph->nodes[node];
    gate_set open = 0;
    for (uint32_t i = n->items.first; i < n->items.end; i++) {
        open |= r->opens[r->graph->items.groups[i].tile];
    }
    return open;
}

static bool is_shut(const route_search *r, const graph_node *n, gate_set open) {
    return (n->kind == NODE_LOCK || n->kind == NODE_RECEIVER) && r->gate_of[n->tile] & ~open;
}

// Marks all that is ahead of a state, and strikes from `missing` the exits that it comes to.
static void mark_ahead(route_search *r, const level_search *flood, route_state from,
                       bool *missing) {
    const level_graph *graph = r->graph;
    for (size_t node = 0; node < graph->node_count; node++) {
        r->marks[node] &= WAS_REACHED;
    }
    r->steps += graph->node_count;
    r->marks[from.node] = IS_AHEAD | WAS_REACHED;
    r->queue[0] = from.node;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (uint32_t i = graph->nodes[r->queue[head]].first_link; i != NO_LINK;
             i = graph->links[i].next) {
            const uint32_t to = graph->links[i].to;
            r->steps++;
            if (!(graph->links[i].users & LINK_PLAYER) || r->marks[to] & IS_AHEAD) {
                continue;
            }
            const graph_node *n = &graph->nodes[to];
            if (n->kind == NODE_EXIT) {
                missing[n->tile] = false;
            }
            if (level_search_has_reached(flood, to) && !is_shut(r, n, from.open)) {
                r->marks[to] = IS_AHEAD | WAS_REACHED;
                r->queue[tail++] = to;
            }
        }
    }
}

// Marks those of the nodes ahead that lead back to this one, and returns all that they open.
static gate_set mark_component(route_search *r, uint32_t node) {
    const level_graph *graph = r->graph;
    gate_set open = 0;
    r->marks[node] |= IS_IN_COMPONENT;
    r->queue[0] = node;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        open |= opened_at(r, r->queue[head]);
        for (uint32_t i = graph->nodes[r->queue[head]].first_link; i != NO_LINK;
             i = graph->links[i].next) {
            const uint32_t to = graph->links[i].to;
            r->steps++;
            if (graph->links[i].users & LINK_BACKWARDS &&
                (r->marks[to] & (IS_AHEAD | IS_IN_COMPONENT)) == IS_AHEAD) {
                r->marks[to] |= IS_IN_COMPONENT;
                r->queue[tail++] = to;
            }
        }
    }
    return open;
}

// False if there is no room for it.
static bool add_state(route_search *r, uint32_t node, gate_set open) {
    r->steps += r->state_count;
    for (const route_state *s = r->states; s < r->states + r->state_count; s++) {
        if (s->node == node && !(open & ~s->open)) {
            return true;
        }
    }
    if (r->state_count == MOST_STATES) {
        return false;
    }
    r->states[r->state_count++] = (route_state){node, false, open};
    return true;
}

// From the latest state, whose component has nothing more to give. False if there are too many.
static bool branch(route_search *r, gate_set open) {
    for (route_state *s = r->states; s < r->states + r->state_count; s++) {
        s->is_done |= r->marks[s->node] & IS_AHEAD && !(s->open & ~open);
    }
    for (uint32_t node = 0; node < r->graph->node_count; node++) {
        const gate_set more = r->marks[node] & IS_AHEAD ? opened_at(r, node) & ~open : 0;
        if (more && !add_state(r, node, open | more)) {
            return false;
        }
    }
    return true;
}

// True if every state was searched, and some exits are still missing.
static bool search(route_search *r, const level_search *flood, bool *missing) {
    const uint64_t most_steps = BASE_STEPS + STEPS_PER_LINK * (uint64_t)r->graph->link_count;
    // The latest state first, since it has the most.
    for (size_t left = r->state_count; left > 0; left--) {
        route_state now = r->states[left - 1];
        if (now.is_done) {
            continue;
        }
        for (gate_set found = ~(gate_set)0; found;) {
            mark_ahead(r, flood, now, missing);
            if (!memchr(missing, true, r->graph->tile_count) || r->steps > most_steps) {
                return false;
            }
            found = mark_component(r, now.node) & ~now.open;
            now.open |= found;
        }
        if (!branch(r, now.open)) {
            return false;
        }
        left = r->state_count + 1;
    }
    return true;
}

bool route_search_run(route_search *r, level_search *flood, const name_bits *brought) {
    r->graph = flood->level->graph;
    r->steps = 0;
    if (!memchr(flood->exits, true, r->graph->tile_count) || !number_gates(r, flood->level)) {
        return false;
    }
    bool missing[MAX_GRAPH_TILES];
    memcpy(missing, flood->exits, sizeof missing);
    memset(r->marks, 0, r->graph->node_count);
    r->state_count = 0;
    add_state(r, r->graph->start, open_at_start(r, flood, brought));
    if (!search(r, flood, missing)) {
        return false;
    }
    for (size_t i = 0; i < r->graph->tile_count; i++) {
        flood->exits[i] &= !missing[i];
    }
    return true;
}

bool route_search_has_reached(const route_search *r, uint32_t node) {
    return r->marks[node] & WAS_REACHED;
}
