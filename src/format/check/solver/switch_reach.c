// The game samples a straight line from the player. This follows every path of cells that never
// moves away from the switch, which includes those lines.
#include "format/check/solver/switch_reach.h"

static const feet_range no_height = {INT32_MAX, INT32_MIN};

typedef struct path {
    cell at;
    feet_range feet;
    bool is_level; // so far, so that the player could as well walk along it
} path;

static bool is_walkable(const cell_graph *g, int32_t x, int32_t y) {
    return g->node_of[cell_graph_index(g, (cell){x, y})] != NO_NODE;
}

// False if the hand stops in the next cell. One that is level with a doorway stops there, since
// the player can step into it once it is open.
static bool extend(const cell_graph *g, path *p, cell next) {
    const ptrdiff_t from = cell_graph_index(g, p->at), to = cell_graph_index(g, next);
    const tile *t = cell_graph_tile(g, to);
    if (g->node_of[to] == NO_NODE || t->kind == TILE_WINDOW) {
        return false;
    }
    const cell_heights heights = cell_graph_heights(g, to);
    p->at = next;
    p->is_level &= !t->solid && heights.floor == cell_graph_heights(g, from).floor &&
                   heights.ceiling - heights.floor >= CROUCHING_HEIGHT;
    p->feet.above = MAX(p->feet.above, heights.floor - VERTICAL_REACH);
    p->feet.below = MIN(p->feet.below, heights.ceiling);
    return !p->is_level || !cell_graph_is_shut_doorway(g, to);
}

// The range of a path whose next cell is the switch.
static feet_range finish(const cell_graph *g, path p) {
    const ptrdiff_t before = cell_graph_index(g, p.at);
    const feet_range feet = {
        MAX(p.feet.above, cell_graph_heights(g, before).floor - VERTICAL_REACH),
        MIN(p.feet.below, (int32_t)cell_graph_highest_floor(g, before) + VERTICAL_REACH)};
    return feet.above < feet.below ? feet : no_height;
}

feet_range switch_reach_from(const cell_graph *g, cell from, cell target) {
    // A path has at most 2 * SWITCH_REACH steps, and each leaves at most two others to try.
    path stack[4 * SWITCH_REACH + 1] = {{from, {INT32_MIN, INT32_MAX}, true}};
    feet_range all = no_height;
    for (size_t depth = 1; depth > 0;) {
        const path p = stack[--depth];
        const int32_t dx = CLAMP(target.x - p.at.x, -1, 1), dy = CLAMP(target.y - p.at.y, -1, 1);
        const cell nexts[] = {
            {p.at.x + dx, p.at.y + dy}, {p.at.x + dx, p.at.y}, {p.at.x, p.at.y + dy}};
        for (size_t i = 0; i < (dx && dy ? COUNT_OF(nexts) : 1); i++) {
            path longer = p;
            if (!is_walkable(g, nexts[i].x, p.at.y) && !is_walkable(g, p.at.x, nexts[i].y)) {
                continue;
            }
            if (cell_equals(nexts[i], target)) {
                const feet_range feet = finish(g, p);
                all = (feet_range){MIN(all.above, feet.above), MAX(all.below, feet.below)};
            } else if (extend(g, &longer, nexts[i])) {
                stack[depth++] = longer;
            }
        }
    }
    return all;
}
