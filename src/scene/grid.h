// The map, one byte a cell. A cell holds its map character, and the scene's tiles say what that
// means.
#pragma once

#include "base/arena.h"

enum { CELL_VOID = ' ', CELL_FLOOR = '0', CELL_WALL = '1', CELL_DOOR = 'D' };

// A border of void, one cell wide, lies round the map. So x may be from -1 to `width`, y from -1
// to `height`, and every cell of the map has eight neighbours.
typedef struct grid {
    int32_t width, height;
    ptrdiff_t stride;
    uint8_t *cells; // the cell at (0, 0)
} grid;

// Fills every cell, and the border, with `fill`. False if memory runs out.
bool grid_create(grid *g, arena *storage, int32_t width, int32_t height, uint8_t fill);

static inline ptrdiff_t grid_index(const grid *g, int32_t x, int32_t y) {
    return y * g->stride + x;
}

static inline uint8_t grid_at(const grid *g, int32_t x, int32_t y) {
    return g->cells[grid_index(g, x, y)];
}

static inline bool grid_contains(const grid *g, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < g->width && y < g->height;
}
