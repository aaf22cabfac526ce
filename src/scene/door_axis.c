#include "scene/door_axis.h"

// A panel runs between walls if it can. Doors and windows count too, so that a row of them forms
// one line.
static int support(const tile *t) {
    return !tile_is_walkable(t) ? 2 : tile_has_panel(t);
}

bool door_runs_east(const grid *g, const tile tiles[TILE_COUNT], int32_t x, int32_t y) {
    return support(&tiles[grid_at(g, x - 1, y)]) + support(&tiles[grid_at(g, x + 1, y)]) >=
           support(&tiles[grid_at(g, x, y - 1)]) + support(&tiles[grid_at(g, x, y + 1)]);
}
