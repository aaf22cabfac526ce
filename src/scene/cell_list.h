// A sorted list of cells, such as those with doors, so that the grid need not be searched for them.
#pragma once

#include "base/macros.h"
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

static inline cell_box cell_box_join(cell_box a, cell_box b) {
    return (cell_box){{MIN(a.first.x, b.first.x), MIN(a.first.y, b.first.y)},
                      {MAX(a.last.x, b.last.x), MAX(a.last.y, b.last.y)}};
}

// In the order of the map: row by row, from west to east.
typedef struct cell_list {
    cell *cells;
    uint32_t count;
} cell_list;

// The index of a cell that is in the list, by binary search.
uint32_t cell_list_find(const cell_list *list, int32_t x, int32_t y);

// The index of the first cell that does not come before `c`, or else the list's count.
uint32_t cell_list_seek(const cell_list *list, cell c);

// The first index from `from` on whose cell is in the box, or else the list's count. It skips the
// rest of the list by binary search, so the time depends on the box's rows and the cells in it.
uint32_t cell_list_next_in(const cell_list *list, cell_box box, uint32_t from);

// The largest that any sprite of some kind can be.
typedef struct sprite_bounds {
    fixed size;
    fixed top; // above the floor
} sprite_bounds;
