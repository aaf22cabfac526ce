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

// The cells from `first` to `last`, both included.
typedef struct cell_box {
    cell first, last;
} cell_box;

static inline cell_box cell_box_widen(cell_box box, int32_t margin) {
    return (cell_box){{box.first.x - margin, box.first.y - margin},
                      {box.last.x + margin, box.last.y + margin}};
}

// In the order of the map: row by row, from west to east.
typedef struct cell_list {
    cell *cells;
    uint32_t count;
} cell_list;

// The index of a cell that is in the list.
uint32_t cell_list_find(const cell_list *list, int32_t x, int32_t y);

// The index of the first cell that does not come before `c`, or else the list's count.
uint32_t cell_list_seek(const cell_list *list, cell c);

// The first index from `from` on whose cell is in the box, or else the list's count. Going through
// a box takes time for its rows and what they hold, and next to none for the rest of the list.
uint32_t cell_list_next_in(const cell_list *list, cell_box box, uint32_t from);

// The largest that any sprite of some kind can be.
typedef struct sprite_bounds {
    fixed size;
    fixed top; // above the floor
} sprite_bounds;
