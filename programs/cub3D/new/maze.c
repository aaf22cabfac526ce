// A depth-first walk between the junctions, which are the cells with two odd coordinates. It needs
// no stack: until the walk leaves a junction for good, the cell holds the way back.
#include "cub3D/new/plan.h"

#include <string.h>

enum { NO_WAY = WAY_COUNT };

static bool is_undug(const plan *p, int x, int y) {
    return x > 0 && y > 0 && x < p->width - 1 && y < p->height - 1 &&
           *plan_at(p, x, y) == PLAN_WALL;
}

static int choose_way(const plan *p, int x, int y, dice *d) {
    int ways[WAY_COUNT];
    int count = 0;
    for (int way = 0; way < WAY_COUNT; way++) {
        if (is_undug(p, x + 2 * way_x[way], y + 2 * way_y[way])) {
            ways[count++] = way;
        }
    }
    return count > 0 ? ways[dice_between(d, 0, count - 1)] : NO_WAY;
}

static int any_junction(int side, dice *d) {
    return 1 + 2 * dice_between(d, 0, (side - 3) / 2);
}

static void walk(plan *p, dice *d) {
    int x = any_junction(p->width, d);
    int y = any_junction(p->height, d);
    *plan_at(p, x, y) = NO_WAY;
    for (;;) {
        int way = choose_way(p, x, y, d);
        if (way != NO_WAY) {
            *plan_at(p, x + way_x[way], y + way_y[way]) = PLAN_FLOOR;
            *plan_at(p, x + 2 * way_x[way], y + 2 * way_y[way]) = (char)((way + 2) % WAY_COUNT);
        } else {
            way = (unsigned char)*plan_at(p, x, y);
            *plan_at(p, x, y) = PLAN_FLOOR;
            if (way == NO_WAY) {
                return;
            }
        }
        x += 2 * way_x[way];
        y += 2 * way_y[way];
    }
}

// The junctions of an even side leave one line of wall over. Doubling a line of them uses it up.
static void fill_even_sides(plan *p, dice *d) {
    if (p->width % 2 == 0) {
        const int x = any_junction(p->width, d);
        for (int y = 0; y < p->height; y++) {
            memmove(plan_at(p, x + 1, y), plan_at(p, x, y), (size_t)(p->width - 1 - x));
        }
    }
    if (p->height % 2 == 0) {
        const int doubled = any_junction(p->height, d);
        for (int y = p->height - 1; y > doubled; y--) {
            memcpy(plan_at(p, 0, y), plan_at(p, 0, y - 1), (size_t)p->width);
        }
    }
}

void plan_dig_maze(plan *p, dice *d) {
    walk(p, d);
    fill_even_sides(p, d);
}
