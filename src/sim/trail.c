#include "sim/trail.h"

#include <stdlib.h>

static const cell directions[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

#define MARK(t, c) ((t)->marks[(uint32_t)(c).y % TRAIL_SIDE][(uint32_t)(c).x % TRAIL_SIDE])

void trail_clear(trail *t, bool (*is_open)(const doors *world, cell c)) {
    memset(t, 0, offsetof(trail, queue));
    t->is_open = is_open;
    t->sweep = 2; // so that a mark of zeros is from neither this sweep nor the one before
}

static void visit(trail *t, cell c, uint32_t steps, uint32_t direction) {
    MARK(t, c) = (waymark){t->sweep, (uint8_t)steps, (uint8_t)direction};
    t->queue[t->tail][0] = (int8_t)(c.x - t->origin.x);
    t->queue[t->tail++][1] = (int8_t)(c.y - t->origin.y);
}

void trail_begin(trail *t, cell origin, uint32_t most_steps) {
    if (t->sweep == UINT16_MAX) {
        trail_clear(t, t->is_open);
    }
    t->sweep++;
    t->origin = origin;
    t->most_steps = most_steps;
    t->head = t->tail = 0;
    visit(t, origin, 0, 0);
}

void trail_extend(trail *t, const doors *world, uint32_t budget) {
    for (; budget > 0 && !trail_is_complete(t); budget--, t->head++) {
        const cell c = {t->origin.x + t->queue[t->head][0], t->origin.y + t->queue[t->head][1]};
        const uint32_t steps = MARK(t, c).steps;
        for (uint32_t d = 0; d < 4 && steps < t->most_steps; d++) {
            const cell next = {c.x - directions[d].x, c.y - directions[d].y};
            if (MARK(t, next).sweep != t->sweep && t->is_open(world, next)) {
                visit(t, next, steps + 1, d);
            }
        }
    }
}

// Further out, a mark could be that of a cell on the other side.
static bool is_near(const trail *t, cell c) {
    return abs(c.x - t->origin.x) <= TRAIL_MOST_STEPS && abs(c.y - t->origin.y) <= TRAIL_MOST_STEPS;
}

uint32_t trail_steps(const trail *t, cell from) {
    return is_near(t, from) && MARK(t, from).sweep == t->sweep ? MARK(t, from).steps : UINT32_MAX;
}

bool trail_next(const trail *t, cell from, cell *next) {
    const waymark m = MARK(t, from);
    *next = (cell){from.x + directions[m.direction].x, from.y + directions[m.direction].y};
    return is_near(t, from) && m.sweep + 1 >= t->sweep && m.steps > 0;
}
