// The cells of a map that hold something, listed so that nobody need search the grid for them.
#pragma once

#include "scene/grid.h"
#include "scene/tile.h"

typedef struct cell {
    int32_t x, y;
} cell;

static inline bool cell_equals(cell a, cell b) {
    return a.x == b.x && a.y == b.y;
}

// In the order of the map: row by row, from west to east.
typedef struct cell_list {
    cell *cells;
    uint32_t count;
} cell_list;

// The index of a cell that is in the list.
uint32_t cell_list_find(const cell_list *list, int32_t x, int32_t y);

// Whether the panel of the door in this cell runs from west to east, or else from north to south.
bool door_runs_east(const grid *g, const tile tiles[TILE_COUNT], int32_t x, int32_t y);
