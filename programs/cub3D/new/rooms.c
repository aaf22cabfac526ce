// The map is cut into plots with a room in each. A small maze, with a junction for each plot, says
// which neighbours are joined.
#include "cub3D/new/plan.h"

#include <string.h>

enum { PLOT_SIDE = 8, LEAST_ROOM = 3, LEAST_HALL = 5, ONE_LOOP_IN = 4 };

// Cells along one axis, with both ends included.
typedef struct stretch {
    int first, last;
} stretch;

typedef struct room {
    stretch x, y;
} room;

typedef struct estate {
    plan *plan;
    int columns, rows;
    uint32_t seed;
} estate;

static int plots_along(int side) {
    const int count = (side + 1) / PLOT_SIDE;
    return count > 0 ? count : 1;
}

// Every room covers the middle of its plot, so it always faces its neighbours.
static stretch stretch_in(int side, int plots, int index, dice *d) {
    const int first = (side - 1) * index / plots + 1;
    const int last = (side - 1) * (index + 1) / plots - 1;
    const int spare = last - first + 1 - LEAST_ROOM;
    const int most_inset = plots > 1 ? spare / 2 : 0;
    const int before = dice_between(d, 0, most_inset);
    const int after = dice_between(d, 0, most_inset / 2);
    return (stretch){first + before, last - after};
}

// Worked out afresh whenever it is needed, so the rooms take no memory.
static room room_at(const estate *e, int column, int row) {
    dice d = {(uint64_t)e->seed << 32 | (uint32_t)(row * e->columns + column)};
    const stretch x = stretch_in(e->plan->width, e->columns, column, &d);
    const stretch y = stretch_in(e->plan->height, e->rows, row, &d);
    return (room){x, y};
}

static void dig(plan *p, room r) {
    for (int y = r.y.first; y <= r.y.last; y++) {
        memset(plan_at(p, r.x.first, y), PLAN_FLOOR, (size_t)(r.x.last + 1 - r.x.first));
    }
}

// Each pillar has floor all round it, so none can cut the map in two.
static void raise_pillars(plan *p, room r) {
    if (r.x.last - r.x.first + 1 >= LEAST_HALL && r.y.last - r.y.first + 1 >= LEAST_HALL) {
        *plan_at(p, r.x.first + 1, r.y.first + 1) = PLAN_WALL;
        *plan_at(p, r.x.last - 1, r.y.first + 1) = PLAN_WALL;
        *plan_at(p, r.x.first + 1, r.y.last - 1) = PLAN_WALL;
        *plan_at(p, r.x.last - 1, r.y.last - 1) = PLAN_WALL;
    }
}

static stretch lane_between(stretch a, stretch b, dice *d) {
    const int at =
        dice_between(d, a.first > b.first ? a.first : b.first, a.last < b.last ? a.last : b.last);
    return (stretch){at, at};
}

static bool is_joined(const plan *links, int x, int y, dice *d) {
    return *plan_at(links, x, y) == PLAN_FLOOR || dice_between(d, 1, ONE_LOOP_IN) == 1;
}

// With the corridors to the west and the north.
static void dig_room(const estate *e, const plan *links, int column, int row, dice *d) {
    const room r = room_at(e, column, row);
    dig(e->plan, r);
    if (dice_between(d, 0, 2) > 0) {
        raise_pillars(e->plan, r);
    }
    if (column > 0 && is_joined(links, 2 * column, 2 * row + 1, d)) {
        const room west = room_at(e, column - 1, row);
        dig(e->plan, (room){{west.x.last, r.x.first}, lane_between(west.y, r.y, d)});
    }
    if (row > 0 && is_joined(links, 2 * column + 1, 2 * row, d)) {
        const room north = room_at(e, column, row - 1);
        dig(e->plan, (room){lane_between(north.x, r.x, d), {north.y.last, r.y.first}});
    }
}

bool plan_dig_rooms(plan *p, dice *d) {
    const estate e = {p, plots_along(p->width), plots_along(p->height), dice_next(d)};
    plan links;
    if (!plan_create(&links, 2 * e.columns + 1, 2 * e.rows + 1)) {
        return false;
    }
    plan_dig_maze(&links, d);
    for (int row = 0; row < e.rows; row++) {
        for (int column = 0; column < e.columns; column++) {
            dig_room(&e, &links, column, row, d);
        }
    }
    plan_release(&links);
    return true;
}
