#include "cub3D/new/plan.h"

#include <stdlib.h>
#include <string.h>

// The start is sought in the north-west corner of a large map. Far walls are small and dull, so a
// view counts only up to a point.
enum { SEARCHED_SIDE = 48, LONGEST_VIEW = 8 };

bool plan_create(plan *p, int width, int height) {
    *p = (plan){width, height, NULL};
    p->text = malloc(plan_size(p));
    if (!p->text) {
        return false;
    }
    memset(p->text, PLAN_WALL, plan_size(p));
    for (int y = 0; y < height; y++) {
        *plan_at(p, width, y) = '\n';
    }
    return true;
}

void plan_release(plan *p) {
    free(p->text);
}

static bool is_floor(const plan *p, int x, int y) {
    return *plan_at(p, x, y) == PLAN_FLOOR;
}

// Counts the floor straight ahead, and for less the floor that opens to each side of it.
static int view_worth(const plan *p, int x, int y, int way) {
    const int dx = way_x[way];
    const int dy = way_y[way];
    int worth = 0;
    for (int i = 0; i < LONGEST_VIEW && is_floor(p, x, y); i++, x += dx, y += dy) {
        worth += 3 + is_floor(p, x + dy, y + dx) + is_floor(p, x - dy, y - dx);
    }
    return worth;
}

void plan_place_player(plan *p) {
    char *best = plan_at(p, 1, 1);
    int best_way = 0;
    int best_worth = 0;
    for (int y = 1; y < p->height && y < SEARCHED_SIDE; y++) {
        for (int x = 1; x < p->width && x < SEARCHED_SIDE; x++) {
            for (int way = 0; way < WAY_COUNT; way++) {
                const int worth = view_worth(p, x, y, way);
                if (worth > best_worth) {
                    best = plan_at(p, x, y);
                    best_way = way;
                    best_worth = worth;
                }
            }
        }
    }
    *best = "NESW"[best_way];
}
