// One room made from a prefab. Chance stretches it, changes its piers and furniture, and may take
// its roof off, so that two rooms from one prefab are seldom alike.
#pragma once

#include "generate/game/prefab.h"
#include "generate/game/themes.h"

typedef struct map_cell {
    char tile;
    char spot;   // one of the SPOT_ characters while it is free, or else 0
    int floor;   // in steps
    int ceiling; // for a wall, its top. 0 is the default
} map_cell;

// Its heights count from the entrance's floor. The middles of its walls are as in the prefab.
typedef struct room_shape {
    const prefab *drawing;
    int depth, width; // from its middle to its walls
    map_cell cells[PREFAB_MAX_ROWS][PREFAB_MAX_ROWS];
} room_shape;

void room_shape_make(room_shape *shape, const prefab *drawing, const theme *look, rng *random);

// Cells are counted from the middle, as seen from the entrance.
static inline map_cell room_shape_at(const room_shape *shape, int ahead, int right) {
    return shape->cells[ARENA_REACH + ahead][ARENA_REACH + right];
}
