#include "game/enemies/flow_field.h"

#include <stdlib.h>

static const cell directions[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

#define MARK(t, c)                                                                                 \
    ((t)->marks[(uint32_t)(c).y % FLOW_FIELD_SIDE][(uint32_t)(c).x % FLOW_FIELD_SIDE])

void flow_field_clear(flow_field *t, bool (*is_open)(const doors *all_doors, cell c)) {
    memset(t, 0, offsetof(flow_field, queue));
    t->is_open = is_open;
    t->sweep = 2; // so that a mark of zeros is from neither this sweep nor the one before
}

static void visit(flow_field *t, cell c, uint32_t steps, uint32_t direction) {
    MARK(t, c) = (flow_cell){t->sweep, (uint8_t)steps, (uint8_t)direction};
    t->queue[t->tail][0] = (int8_t)(c.x - t->origin.x);
    t->queue[t->tail++][1] = (int8_t)(c.y - t->origin.y);
}

void flow_field_begin(flow_field *t, cell origin, uint32_t most_steps) {
    if (t->sweep == UINT16_MAX) {
        flow_field_clear(t, t->is_open);
    }
    t->sweep++;
    t->origin = origin;
    t->most_steps = most_steps;
    t->head = t->tail = 0;
    visit(t, origin, 0, 0);
}

void flow_field_extend(flow_field *t, const doors *all_doors, uint32_t budget) {
    for (; budget > 0 && !flow_field_is_complete(t); budget--, t->head++) {
        const cell c = {t->origin.x + t->queue[t->head][0], t->origin.y + t->queue[t->head][1]};
        const uint32_t steps = MARK(t, c).steps;
        for (uint32_t d = 0; d < 4 && steps < t->most_steps; d++) {
            const cell next = {c.x - directions[d].x, c.y - directions[d].y};
            if (MARK(t, next).sweep != t->sweep && t->is_open(all_doors, next)) {
                visit(t, next, steps + 1, d);
            }
        }
    }
}

// Further out, a mark could be that of a cell on the other side.
static bool is_near(const flow_field *t, cell c) {
    return abs(c.x - t->origin.x) <= FLOW_FIELD_MOST_STEPS &&
           abs(c.y - t->origin.y) <= FLOW_FIELD_MOST_STEPS;
}

uint32_t flow_field_steps(const flow_field *t, cell from) {
    return is_near(t, from) && MARK(t, from).sweep == t->sweep ? MARK(t, from).steps : UINT32_MAX;
}

bool flow_field_next(const flow_field *t, cell from, cell *next) {
    const flow_cell m = MARK(t, from);
    *next = (cell){from.x + directions[m.direction].x, from.y + directions[m.direction].y};
    return is_near(t, from) && m.sweep + 1 >= t->sweep && m.steps > 0;
}
