// A search goes back from the tile in rounds, each of which crosses one more barrier. So the one
// that it names is on a way that has the fewest, and is the nearest to being passable.
#include "format/check/solver/barriers.h"

#include "format/check/solver/jumps.h"
#include "scene/teleporter.h"

typedef struct search {
    const cell_graph *g;
    bool *is_reached; // of each node, with every door open
    bool *is_seen;    // of each cell
    int32_t *queue;
    size_t cell_count, tail;
    ptrdiff_t best_from, best_to;
    fixed least_excess; // 0 until a barrier is found
} search;

static void mark_reached(const search *s, bool *has_tile) {
    const level_graph *graph = s->g->builder->graph;
    s->is_reached[graph->start] = true;
    s->queue[0] = (int32_t)graph->start;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const graph_node *n = &graph->nodes[s->queue[head]];
        for (uint32_t i = n->items.first; i < n->items.end; i++) {
            has_tile[graph->items.groups[i].tile] = true;
        }
        if (n->kind == NODE_EXIT) {
            has_tile[n->tile] = true;
        }
        const bool goes_on = n->kind != NODE_EXIT || n->can_be_passed;
        for (uint32_t i = n->first_link; i != NO_LINK && goes_on; i = graph->links[i].next) {
            const uint32_t to = graph->links[i].to;
            if (graph->links[i].users & LINK_PLAYER && !s->is_reached[to]) {
                s->is_reached[to] = true;
                s->queue[tail++] = (int32_t)to;
            }
        }
    }
}

static bool is_floor(const cell_graph *g, ptrdiff_t at) {
    return g->node_of[at] != NO_NODE && !tile_is_obstacle(cell_graph_tile(g, at));
}

static void add(search *s, ptrdiff_t at) {
    if (is_floor(s->g, at) && !s->is_reached[s->g->node_of[at]] && !s->is_seen[at]) {
        s->is_seen[at] = true;
        s->queue[s->tail++] = (int32_t)at;
    }
}

static fixed excess_of_ledge(const cell_graph *g, ptrdiff_t from, ptrdiff_t to) {
    return cell_graph_heights(g, to).floor - cell_graph_highest_floor(g, from) - jumps_arc(1) -
           STEP_HEIGHT;
}

static fixed excess_of_ceiling(const cell_graph *g, ptrdiff_t a, ptrdiff_t b) {
    return CROUCHING_HEIGHT - cell_graph_gap(g, a, b);
}

// Adds the cells from which the player would come to this one.
static void step_back(search *s, ptrdiff_t to, bool crosses_barriers) {
    const cell_graph *g = s->g;
    const mechanisms *m = &g->scene->mechanisms;
    add(s, cell_graph_index(g, teleporter_pair(g->scene, cell_graph_position(g, to))));
    for (face side = 0; side < FACE_COUNT; side++) {
        const ptrdiff_t from = to + g->steps[side];
        const portal *p = cell_graph_tile(g, from)->kind == TILE_PORTAL
                              ? mechanisms_portal_at(m, cell_graph_position(g, from))
                              : NULL;
        if (p) {
            add(s, cell_graph_before_portal(g, p->other));
        }
        if (!is_floor(g, from) || cell_graph_tile(g, from)->kind == TILE_EXIT) {
            continue;
        }
        const fixed excess = MAX(excess_of_ledge(g, from, to), excess_of_ceiling(g, from, to));
        if (excess <= 0 || crosses_barriers) {
            add(s, from);
        }
        if (excess > 0 && s->is_reached[g->node_of[from]] &&
            (s->least_excess == 0 || excess < s->least_excess)) {
            s->best_from = from;
            s->best_to = to;
            s->least_excess = excess;
        }
    }
}

static barrier describe(const cell_graph *g, ptrdiff_t from, ptrdiff_t to) {
    const cell_heights near = cell_graph_heights(g, from), far = cell_graph_heights(g, to);
    barrier b = {BARRIER_LEDGE, .low = (int32_t)cell_graph_highest_floor(g, from),
                 .high = far.floor};
    ptrdiff_t at = to;
    if (excess_of_ceiling(g, from, to) > MAX(excess_of_ledge(g, from, to), 0)) {
        b = (barrier){BARRIER_CEILING, .low = MAX(near.floor, far.floor),
                      .high = MIN(near.ceiling, far.ceiling)};
        at = near.ceiling < far.ceiling ? from : to;
    } else if (tile_is_lift(cell_graph_tile(g, from))) {
        b.kind = BARRIER_LIFT;
        at = from;
    }
    const cell c = cell_graph_position(g, at);
    const place where = rows_place(g->builder->rows, c.x, c.y);
    b.line = where.line.number;
    b.column = (uint32_t)(where.at.start - where.line.text.start) + 1;
    return b;
}

static barrier find_barrier(search *s, const graph_tile *t) {
    const cell_graph *g = s->g;
    memset(s->is_seen, 0, s->cell_count);
    s->tail = 0;
    s->least_excess = 0;
    for (ptrdiff_t at = 0; at < (ptrdiff_t)s->cell_count - 2; at++) {
        if (g->scene->grid.cells[at] == t->character) {
            add(s, at);
            for (face side = 0; side < FACE_COUNT && t->kind == TILE_SWITCH; side++) {
                add(s, at + g->steps[side]);
            }
        }
    }
    for (size_t first = 0; first < s->tail;) {
        for (size_t i = first; i < s->tail; i++) {
            step_back(s, s->queue[i], false);
        }
        if (s->least_excess > 0) {
            return describe(g, s->best_from, s->best_to);
        }
        for (const size_t end = s->tail; first < end; first++) {
            step_back(s, s->queue[first], true);
        }
    }
    return (barrier){.kind = BARRIER_NONE};
}

static bool is_sought(const graph_tile *t) {
    return t->is_present && !t->is_held && t->kind != TILE_ENEMY &&
           (t->kind == TILE_EXIT || t->sends != NO_CHANNEL ||
            (t->kind == TILE_ITEM && label_is_set(&t->key)));
}

void barriers_find(const cell_graph *g) {
    const level_graph *graph = g->builder->graph;
    const size_t cells = (size_t)grid_index(&g->scene->grid, 0, g->scene->grid.height);
    search s = {g, arena_alloc_zeroed(g->scratch, graph->node_count, sizeof(bool)),
                arena_alloc(g->scratch, cells, sizeof(bool)),
                arena_alloc(g->scratch, MAX(cells, graph->node_count), sizeof *s.queue),
                .cell_count = cells};
    if (g->scratch->failed) {
        return;
    }
    bool has_tile[NO_TILE] = {false};
    mark_reached(&s, has_tile);
    for (size_t i = 0; i < graph->tile_count; i++) {
        if (!has_tile[i] && is_sought(&graph->tiles[i])) {
            graph->tiles[i].in_the_way = find_barrier(&s, &graph->tiles[i]);
        }
    }
}

static double in_units(int32_t height) {
    return (double)height / CELL;
}

void barriers_advise(diag *d, const barrier *b) {
    const double low = in_units(b->low), high = in_units(b->high);
    if (b->kind == BARRIER_CEILING) {
        advise(d,
               "the ceiling on line %u, column %u is at %g and the floor to pass is at %g, but a "
               "crouching player needs 0.4 between them",
               b->line, b->column, high, low);
    } else if (b->kind == BARRIER_LIFT) {
        advise(d,
               "the lift on line %u, column %u rises to %g and the ledge beside it is at %g, but "
               "a jump gets onto less than 0.5",
               b->line, b->column, low, high);
    } else {
        advise(d,
               "the ledge on line %u, column %u is at %g and the floor before it is at %g, but a "
               "jump gets onto less than 0.5",
               b->line, b->column, high, low);
    }
}
