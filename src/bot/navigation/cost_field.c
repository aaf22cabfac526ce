#include "bot/navigation/cost_field.h"

// A lock or a gate is more likely to be on the intended way than a ledge is.
enum { COST_OF_MECHANISM = 20000, COST_OF_TERRAIN = 200000 };

cost_field cost_field_create(arena *storage, const nav_graph *g) {
    cost_field f = {.storage = storage};
    f.costs = arena_alloc(storage, g->node_count, sizeof *f.costs);
    f.offers = arena_alloc(storage, g->node_count, sizeof *f.offers);
    f.edges = arena_alloc(storage, g->node_count, sizeof *f.edges);
    f.reached = arena_alloc(storage, g->node_count, sizeof *f.reached);
    for (uint32_t n = 0; !storage->failed && n < g->node_count; n++) {
        f.costs[n] = f.offers[n] = UNREACHED;
    }
    return f;
}

void cost_field_clear(cost_field *f) {
    for (uint32_t i = 0; i < f->reached_count; i++) {
        f->costs[f->reached[i]] = f->offers[f->reached[i]] = UNREACHED;
    }
    for (size_t i = 0; i < f->heap_count; i++) {
        f->offers[f->heap[i].node] = UNREACHED;
    }
    f->reached_count = 0;
    f->heap_count = 0;
}

static void push(cost_field *f, queued_node q) {
    if (f->heap_count == f->heap_capacity) {
        queued_node *heap =
            arena_grow(f->storage, f->heap, &f->heap_capacity, f->heap_count + 1, sizeof q);
        if (!heap) {
            return;
        }
        f->heap = heap;
    }
    size_t i = f->heap_count++;
    for (; i > 0 && f->heap[(i - 1) / 2].cost > q.cost; i = (i - 1) / 2) {
        f->heap[i] = f->heap[(i - 1) / 2];
    }
    f->heap[i] = q;
}

static queued_node pop(cost_field *f) {
    const queued_node least = f->heap[0];
    const queued_node last = f->heap[--f->heap_count];
    size_t i = 0;
    for (size_t child = 1; child < f->heap_count; i = child, child = 2 * i + 1) {
        child += child + 1 < f->heap_count && f->heap[child + 1].cost < f->heap[child].cost;
        if (f->heap[child].cost >= last.cost) {
            break;
        }
        f->heap[i] = f->heap[child];
    }
    f->heap[i] = last;
    return least;
}

void cost_field_add_source(cost_field *f, uint32_t node, uint32_t cost) {
    if (node != NO_NODE) {
        push(f, (queued_node){cost, node, NO_EDGE});
    }
}

static void expand(cost_field *f, const navigator *nav, const cub_game *game, search_direction way,
                   uint32_t node) {
    const nav_graph *g = &nav->graph;
    const uint32_t *first = way == SEARCH_OUTWARDS ? g->first_out : g->first_in;
    for (uint32_t i = first[node]; i < first[node + 1]; i++) {
        const uint32_t index = way == SEARCH_OUTWARDS ? i : g->incoming[i];
        const nav_edge *e = &g->edges[index];
        const uint32_t next = way == SEARCH_OUTWARDS ? e->to : e->from;
        if (f->costs[next] != UNREACHED) {
            continue;
        }
        const cub_obstacle in_way = traversal_obstacle(nav, game, e).kind;
        const bool is_terrain = in_way == CUB_OBSTACLE_LEDGE || in_way == CUB_OBSTACLE_LOW_CEILING;
        const uint64_t cost = (uint64_t)f->costs[node] + traversal_cost(nav, game, e) +
                              (is_terrain ? COST_OF_TERRAIN
                               : in_way   ? COST_OF_MECHANISM
                                          : 0u);
        if ((!in_way || way == SEARCH_PAST_OBSTACLES) && cost < f->offers[next]) {
            f->offers[next] = e->kind == MOVE_LEAP ? f->offers[next] : (uint32_t)cost;
            push(f, (queued_node){(uint32_t)cost, next, index});
        }
    }
}

// A leap is tried only once it is the cheapest way to a node, which most never are.
void cost_field_search(cost_field *f, navigator *nav, const cub_game *game, search_direction way,
                       uint32_t most_cost) {
    const uint32_t signature = traversal_signature(nav, game);
    while (f->heap_count > 0 && f->heap[0].cost <= most_cost &&
           (f->reached_count % 4096 != 0 || watchdog_allows(nav->watch))) {
        const queued_node q = pop(f);
        const bool is_leap = q.edge != NO_EDGE && nav->graph.edges[q.edge].kind == MOVE_LEAP;
        if (f->costs[q.node] == UNREACHED &&
            (!is_leap || traversal_can_leap(nav, game, signature, &nav->graph.edges[q.edge]))) {
            f->costs[q.node] = q.cost;
            f->edges[q.node] = q.edge;
            f->reached[f->reached_count++] = q.node;
            expand(f, nav, game, way, q.node);
        }
    }
}

void cost_field_search_from(cost_field *f, uint32_t node, navigator *nav, const cub_game *game,
                            search_direction way, uint32_t most_cost) {
    cost_field_clear(f);
    cost_field_add_source(f, node, 0);
    cost_field_search(f, nav, game, way, most_cost);
}
