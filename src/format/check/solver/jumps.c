// All the jumps from one node are one breadth-first search, a move at a time. The player steers in
// the air, and may be anywhere below the arc of a running jump. So a jump ends in a cell if a new
// one from that cell's floor would be as high, or if a higher one has been there no later.
#include "format/check/solver/jumps.h"

// The game's own figures, for one tick. A test compares the arc with the game's.
enum { RUN_STEP = CELL / 10, FALL_GAIN = 2000, TICKS_TO_APEX = 15, BODY_WIDTH = 2 * CELL / 5 };
enum { APEX = FALL_GAIN * TICKS_TO_APEX * (TICKS_TO_APEX + 1) / 2 };
enum { EXIT_HEIGHT = CELL }; // a body that is lower over an exit takes it
enum { SPARE_TICKS = 2 };    // for the order of moving and falling within a tick

enum { BASE_STEPS = 20000000, STEPS_PER_CELL = 256 };

#define NO_JUMP INT32_MIN

typedef struct jump {
    int32_t at;
    int32_t from_height; // of the feet as they left the floor
} jump;

typedef struct node_state {
    uint32_t linked_from; // the latest source that is known to lead to it
    // A jump that passes a door, blocker, portal or use_place starts afresh there, from
    // `from_height`.
    jump extra;
    bool is_found, is_queued;
} node_state;

typedef struct search {
    const cell_graph *g;
    node_state *nodes;
    uint32_t *stack;
    size_t depth;
    int64_t steps_left;

    uint32_t source;
    int32_t moves;
    int32_t *highest; // for each cell, the `from_height` of the source's best jump over it
    jump *jumps;      // in the order of their moves
    size_t jump_count, jump_capacity;
} search;

fixed jumps_arc(int32_t moves) {
    // A body still stands on a floor that it overlaps, and lands on one as soon as it does.
    const fixed distance = (moves - 1) * (fixed)CELL - BODY_WIDTH;
    const fixed falling = MAX(distance / RUN_STEP - SPARE_TICKS - TICKS_TO_APEX, 0);
    return APEX - FALL_GAIN * falling * (falling - 1) / 2;
}

// A lift without a channel is wherever the player wants it. One with a channel is at rest.
static fixed floor_to_enter(const cell_graph *g, ptrdiff_t at) {
    const tile *t = cell_graph_tile(g, at);
    const bool is_up = tile_is_lift(t) && tile_is_receiver(t) && t->platform.is_raised;
    return is_up ? cell_graph_highest_floor(g, at) : cell_graph_heights(g, at).floor;
}

static fixed floor_to_leave(const cell_graph *g, ptrdiff_t at) {
    return tile_is_receiver(cell_graph_tile(g, at)) ? floor_to_enter(g, at)
                                                    : cell_graph_highest_floor(g, at);
}

static bool fits_between(const cell_graph *g, ptrdiff_t a, ptrdiff_t b) {
    return cell_graph_gap(g, a, b) >= CROUCHING_HEIGHT;
}

static bool can_hop(const cell_graph *g, ptrdiff_t from, ptrdiff_t to) {
    return floor_to_leave(g, from) + APEX + STEP_HEIGHT >= floor_to_enter(g, to) &&
           fits_between(g, from, to);
}

bool jumps_join(const cell_graph *g, ptrdiff_t a, ptrdiff_t b) {
    return can_hop(g, a, b) && can_hop(g, b, a);
}

static void enqueue(search *s, uint32_t node) {
    if (!s->nodes[node].is_queued) {
        s->nodes[node].is_found = s->nodes[node].is_queued = true;
        s->stack[s->depth++] = node;
    }
}

static void link_to(search *s, uint32_t node) {
    if (node != s->source && s->nodes[node].linked_from != s->source) {
        s->nodes[node].linked_from = s->source;
        cell_graph_link_one_way(s->g, s->source, node);
    }
}

// On rough ground most links would be of no use, since the player could as well land in a room
// beside the cell and hop over. The link for that hop is never left out.
static void land(search *s, ptrdiff_t at) {
    const cell_graph *g = s->g;
    node_state *target = &s->nodes[g->node_of[at]];
    for (face side = 0; side < FACE_COUNT && s->moves > 1 && target->linked_from != s->source;
         side++) {
        const uint32_t beside = g->node_of[at + g->steps[side]];
        if (beside != NO_NODE && beside != s->source && s->nodes[beside].linked_from == s->source &&
            g->builder->graph->nodes[beside].kind == NODE_ROOM &&
            can_hop(g, at + g->steps[side], at)) {
            target->linked_from = s->source;
        }
    }
    link_to(s, g->node_of[at]);
}

static void continue_from(search *s, uint32_t node, ptrdiff_t at, fixed feet) {
    const fixed height = MIN(feet - APEX, cell_graph_heights(s->g, at).ceiling - CROUCHING_HEIGHT);
    if (height > s->nodes[node].extra.from_height) {
        s->nodes[node].extra = (jump){(int32_t)at, (int32_t)height};
        enqueue(s, node);
    }
}

// A switch or an item is in reach in the air too, and the jump then goes on from no higher than its
// reach.
static void link_uses(search *s, ptrdiff_t at, fixed feet) {
    const cell_graph *g = s->g;
    for (uint32_t i = g->first_uses ? g->first_uses[at] : NO_USE; i != NO_USE;
         i = g->uses[i].next) {
        const fixed highest = MIN(feet, g->uses[i].feet.below);
        s->steps_left--;
        if (feet > g->uses[i].feet.above) {
            link_to(s, g->first_use_node + i);
            if (highest > floor_to_leave(g, at) + APEX) {
                continue_from(s, g->first_use_node + i, at, highest);
            }
        }
    }
}

// The player comes into a cell with the feet at most this high. True if the jump goes on.
static bool arrive(search *s, ptrdiff_t at, fixed feet) {
    const cell_graph *g = s->g;
    const tile *t = cell_graph_tile(g, at);
    if (tile_is_lift(t) && tile_is_receiver(t) &&
        feet + STEP_HEIGHT >= cell_graph_heights(g, at).floor) {
        const cell c = cell_graph_position(g, at);
        link_to(s, g->lift_nodes[cell_list_find(&g->scene->mechanisms.lift_cells, c.x, c.y)]);
    }
    if (feet + STEP_HEIGHT < floor_to_enter(g, at)) {
        return false;
    }
    const uint32_t node = g->node_of[at];
    land(s, at);
    if (feet <= floor_to_leave(g, at) + APEX) {
        return false;
    }
    const node_kind kind = g->builder->graph->nodes[node].kind;
    const fixed above = feet - floor_to_enter(g, at);
    if (kind == NODE_ROOM || (kind == NODE_EXIT && above >= EXIT_HEIGHT) ||
        (kind == NODE_BLOCKER && above >= STANDING_HEIGHT)) {
        link_uses(s, at, feet);
        return true;
    }
    if (kind == NODE_EXIT) {
        return false;
    }
    continue_from(s, node, at, feet);
    return false;
}

// A body keeps its height above the floor, which the opening limits.
static void pass_portal(search *s, ptrdiff_t from, const portal *entrance, fixed feet) {
    const cell_graph *g = s->g;
    const ptrdiff_t to = cell_graph_before_portal(g, entrance->other);
    if (cell_graph_tile(g, to)->solid || !fits_between(g, to, to)) {
        return;
    }
    const fixed above = CLAMP(feet - APEX - cell_graph_heights(g, from).floor, 0,
                              OPENING_HEIGHT - CROUCHING_HEIGHT);
    const fixed feet_beyond = floor_to_leave(g, to) + above + APEX;
    if (arrive(s, to, feet_beyond)) {
        link_to(s, g->first_portal_node + entrance->other);
        continue_from(s, g->first_portal_node + entrance->other, to, feet_beyond);
    }
}

// True if the jump goes on.
static bool step(search *s, jump j, face side, fixed feet) {
    const cell_graph *g = s->g;
    const ptrdiff_t to = j.at + g->steps[side];
    // Most steps are into a cell that as high a jump has passed already, and can find nothing new.
    if (g->node_of[to] != NO_NODE && s->highest[to] >= j.from_height) {
        return fits_between(g, j.at, to);
    }
    const tile *t = cell_graph_tile(g, to);
    const portal *entrance =
        t->kind == TILE_PORTAL
            ? mechanisms_portal_at(&g->scene->mechanisms, cell_graph_position(g, to))
            : NULL;
    s->steps_left--;
    if (entrance) {
        pass_portal(s, j.at, entrance, feet);
    }
    return !tile_is_obstacle(t) && fits_between(g, j.at, to) && arrive(s, to, feet);
}

static void add_jump(search *s, jump j) {
    if (j.from_height <= s->highest[j.at]) {
        return;
    }
    jump *jumps =
        arena_grow(s->g->scratch, s->jumps, &s->jump_capacity, s->jump_count + 1, sizeof j);
    if (jumps) {
        s->highest[j.at] = j.from_height;
        jumps[s->jump_count++] = j;
        s->jumps = jumps;
    }
}

static bool is_exit(const search *s, ptrdiff_t at) {
    return cell_graph_tile(s->g, at)->kind == TILE_EXIT;
}

// A move is a step, and perhaps a second one across it. Between two exits that meet at a corner,
// one tick can cross the corner without ending on either.
static void move(search *s, jump j, fixed feet) {
    const ptrdiff_t *steps = s->g->steps;
    for (face side = 0; side < FACE_COUNT; side++) {
        const jump ahead = {(int32_t)(j.at + steps[side]), j.from_height};
        const bool goes_on = step(s, j, side, feet);
        if (goes_on) {
            add_jump(s, ahead);
        } else if (!is_exit(s, ahead.at)) {
            continue;
        }
        const face first = side < FACE_WEST ? FACE_WEST : FACE_NORTH;
        for (face across = first; across < first + 2; across++) {
            if ((goes_on || is_exit(s, j.at + steps[across])) && step(s, ahead, across, feet)) {
                add_jump(s, (jump){(int32_t)(ahead.at + steps[across]), j.from_height});
            }
        }
    }
}

// Most cells of a room have only level floor of that room beside them.
static bool leads_nowhere(const search *s, ptrdiff_t at) {
    const cell_graph *g = s->g;
    const int32_t floor = cell_graph_heights(g, at).floor;
    for (face side = 0; side < FACE_COUNT; side++) {
        const ptrdiff_t next = at + g->steps[side];
        if (g->node_of[next] != s->source || cell_graph_heights(g, next).floor != floor ||
            tile_is_lift(cell_graph_tile(g, next))) {
            return false;
        }
    }
    return !tile_is_lift(cell_graph_tile(g, at));
}

static void jump_from(search *s, uint32_t node) {
    const cell_graph *g = s->g;
    s->source = node;
    s->moves = 1;
    s->jump_count = 0;
    if (s->nodes[node].extra.from_height != NO_JUMP) {
        const jump extra = s->nodes[node].extra;
        link_uses(s, extra.at, extra.from_height + APEX);
        move(s, extra, extra.from_height + APEX);
    }
    const bool owns_cells = node < g->owner_count;
    for (uint32_t i = owns_cells ? g->first_cells[node] : 0;
         owns_cells && i < g->first_cells[node + 1]; i++) {
        const jump j = {g->cells[i], (int32_t)floor_to_leave(g, g->cells[i])};
        link_uses(s, j.at, j.from_height + APEX);
        if (!leads_nowhere(s, j.at)) {
            move(s, j, j.from_height + APEX);
        }
    }
    size_t next = 0;
    for (s->moves = 2; next < s->jump_count && s->steps_left > 0; s->moves++) {
        const fixed arc = jumps_arc(s->moves);
        for (const size_t end = s->jump_count; next < end; next++) {
            move(s, s->jumps[next], s->jumps[next].from_height + arc);
        }
    }
    for (size_t i = 0; i < s->jump_count; i++) {
        s->highest[s->jumps[i].at] = NO_JUMP;
    }
}

// Its links include those of teleporters, which no jump has made.
static void enqueue_linked(search *s, uint32_t node) {
    const level_graph *graph = s->g->builder->graph;
    for (uint32_t i = graph->nodes[node].first_link; i != NO_LINK; i = graph->links[i].next) {
        const uint32_t to = graph->links[i].to;
        s->steps_left--;
        if (graph->links[i].users & LINK_PLAYER && !s->nodes[to].is_found &&
            (graph->nodes[to].kind != NODE_EXIT || graph->nodes[to].can_be_passed)) {
            enqueue(s, to);
        }
    }
}

static bool search_create(search *s, const cell_graph *g) {
    const grid *map = &g->scene->grid;
    const size_t cells = (size_t)grid_index(map, 0, map->height);
    const size_t nodes = g->builder->graph->node_count;
    *s = (search){g, arena_alloc(g->scratch, nodes, sizeof *s->nodes),
                  arena_alloc(g->scratch, nodes, sizeof *s->stack),
                  .steps_left = BASE_STEPS + STEPS_PER_CELL * (int64_t)cells,
                  .highest = arena_alloc(g->scratch, cells, sizeof *s->highest)};
    if (g->scratch->failed) {
        return false;
    }
    for (size_t i = 0; i < cells; i++) {
        s->highest[i] = NO_JUMP;
    }
    for (size_t i = 0; i < nodes; i++) {
        s->nodes[i] = (node_state){NO_NODE, .extra.from_height = NO_JUMP};
    }
    const cell_list *lifts = &g->scene->mechanisms.lift_cells;
    for (uint32_t i = 0; i < lifts->count; i++) {
        const ptrdiff_t at = cell_graph_index(g, lifts->cells[i]);
        if (g->lift_nodes[i] != NO_NODE) {
            s->nodes[g->lift_nodes[i]].extra =
                (jump){(int32_t)at, (int32_t)cell_graph_highest_floor(g, at)};
        }
    }
    return true;
}

bool jumps_link(const cell_graph *g) {
    const level_graph *graph = g->builder->graph;
    search s;
    if (!search_create(&s, g)) {
        return false;
    }
    enqueue(&s, graph->start);
    while (s.depth > 0 && s.steps_left > 0 && graph->link_count < MOST_LINKS) {
        const uint32_t node = s.stack[--s.depth];
        s.nodes[node].is_queued = false;
        jump_from(&s, node);
        enqueue_linked(&s, node);
    }
    return s.depth == 0 && s.steps_left > 0 && !g->scratch->failed;
}
