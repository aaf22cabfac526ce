#include "generate/game/prefab.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "generate/directions.h"

// Roofs round a yard are at least this high.
enum { YARD_ROOF = 2 * STEPS_PER_STOREY };

int prefab_reach(const prefab *p, int turns) {
    if (turns % 2) {
        return (int)strcspn(p->rows[0], " ") - 1;
    }
    int rows = 0;
    while (rows < PREFAB_MAX_ROWS && p->rows[rows]) {
        rows++;
    }
    return rows / 2;
}

static int floor_steps(char c) {
    return c == '.' ? 0 : c >= 'a' ? 'a' - 1 - c : c - '0';
}

static int ceiling_steps(char c, int floor) {
    if (c == '^') {
        return MAX((int)YARD_ROOF, floor + STEPS_PER_STOREY);
    }
    return c == '.' ? 0 : (c >= 'a' ? c - 'a' + 10 : c - '0') * STEPS_PER_STOREY / 2;
}

prefab_cell prefab_at(const prefab *p, int ahead, int right) {
    const int middle = prefab_reach(p, 1);
    const char *tiles = p->rows[prefab_reach(p, 0) - ahead] + middle - abs(right);
    const char *floors = tiles + middle + 2, *ceilings = floors + middle + 2;
    const int floor = floor_steps(*floors);
    return (prefab_cell){*tiles, floor, ceiling_steps(*ceilings, floor), *ceilings == '^'};
}

prefab_cell prefab_side(const prefab *p, int turns) {
    const int distance = prefab_reach(p, turns);
    return prefab_at(p, -distance * direction_y[turns], distance * direction_x[turns]);
}
