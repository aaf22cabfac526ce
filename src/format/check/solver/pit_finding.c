// Every door counts as open and every lift as moving, so no key or switch would help.
#include "format/check/solver/pit_finding.h"

enum { IS_REACHED = 1, HAS_WAY_OUT = 2, IS_REPORTED = 4 };

typedef struct search {
    const cell_graph *g;
    const level_graph *graph;
    uint8_t *marks;
    uint32_t *queue;
    size_t head, tail;
} search;

static void add(search *s, uint32_t node, uint8_t mark) {
    if (!(s->marks[node] & mark)) {
        s->marks[node] |= mark;
        s->queue[s->tail++] = node;
    }
}

// Gives the queued nodes' mark to all that these links lead to, other than those with `unless`.
static void spread(search *s, uint8_t mark, unsigned users, uint8_t unless) {
    const graph_link *links = s->graph->links;
    while (s->head < s->tail) {
        const graph_node *n = &s->graph->nodes[s->queue[s->head++]];
        const bool ends_level = n->kind == NODE_EXIT && mark == IS_REACHED;
        for (uint32_t i = n->first_link; i != NO_LINK && !ends_level; i = links[i].next) {
            if (links[i].users & users && !(s->marks[links[i].to] & unless)) {
                add(s, links[i].to, mark);
            }
        }
    }
    s->head = s->tail = 0;
}

static uint32_t size_of(const search *s, uint32_t node) {
    return s->g->first_cells[node + 1] - s->g->first_cells[node];
}

static bool has_harmful_floor(const search *s, uint32_t node) {
    for (uint32_t i = s->g->first_cells[node]; i < s->g->first_cells[node + 1]; i++) {
        if (tile_is_harmful(cell_graph_tile(s->g, s->g->cells[i]))) {
            return true;
        }
    }
    return false;
}

// A scene without an exit may well begin with a drop into its main room. False if it has an exit
// but none can be reached, which is another finding.
static bool find_ways_out(search *s, bool has_exit) {
    uint32_t largest = s->graph->start;
    bool reaches_exit = false;
    for (uint32_t node = 0; node < s->g->owner_count; node++) {
        if (s->marks[node] & IS_REACHED) {
            const bool is_exit = s->graph->nodes[node].kind == NODE_EXIT;
            reaches_exit |= is_exit;
            largest = size_of(s, node) > size_of(s, largest) ? node : largest;
            if (is_exit || has_harmful_floor(s, node)) {
                add(s, node, HAS_WAY_OUT);
            }
        }
    }
    if (!has_exit) {
        add(s, s->graph->start, HAS_WAY_OUT);
        add(s, largest, HAS_WAY_OUT);
    }
    spread(s, HAS_WAY_OUT, LINK_BACKWARDS, 0);
    return reaches_exit == has_exit;
}

static void report(diag *d, const search *s, uint32_t node, bool has_exit) {
    const cell c = cell_graph_position(s->g, s->g->cells[s->g->first_cells[node]]);
    diagnose(d, RULE_PIT_INESCAPABLE, rows_place(s->g->builder->rows, c.x, c.y),
             "a player who drops in here can never %s", has_exit ? "reach an exit" : "get out");
    advise(d, "a jump gets onto less than 0.5: add steps, a lift or a teleporter, or give the "
              "floor damage so that the level starts again");
}

void pit_finding_report(diag *d, const cell_graph *g, bool has_exit) {
    const level_graph *graph = g->builder->graph;
    search s = {g, graph, arena_alloc_zeroed(g->scratch, graph->node_count, 1),
                .queue = arena_alloc(g->scratch, graph->node_count, sizeof *s.queue)};
    if (g->scratch->failed) {
        return;
    }
    add(&s, graph->start, IS_REACHED);
    spread(&s, IS_REACHED, LINK_PLAYER, 0);
    if (!find_ways_out(&s, has_exit)) {
        return;
    }
    for (uint32_t node = 0; node < g->owner_count; node++) {
        if (s.marks[node] == IS_REACHED) {
            report(d, &s, node, has_exit);
            add(&s, node, IS_REPORTED);
            spread(&s, IS_REPORTED, LINK_PLAYER | LINK_BACKWARDS, HAS_WAY_OUT);
        }
    }
}
