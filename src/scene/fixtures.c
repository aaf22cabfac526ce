#include "scene/fixtures.h"

uint32_t cell_list_find(const cell_list *list, int32_t x, int32_t y) {
    uint32_t first = 0;
    for (uint32_t count = list->count; count > 1; count -= count / 2) {
        const cell middle = list->cells[first + count / 2];
        first += middle.y < y || (middle.y == y && middle.x <= x) ? count / 2 : 0;
    }
    return first;
}

// How well a cell would hold one end of a panel. A row of doors holds itself up.
static int support(const tile *t) {
    return !tile_is_walkable(t) ? 2 : t->kind == TILE_DOOR;
}

bool door_runs_east(const grid *g, const tile tiles[TILE_COUNT], int32_t x, int32_t y) {
    return support(&tiles[grid_at(g, x - 1, y)]) + support(&tiles[grid_at(g, x + 1, y)]) >=
           support(&tiles[grid_at(g, x, y - 1)]) + support(&tiles[grid_at(g, x, y + 1)]);
}
