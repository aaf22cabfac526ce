// A level while it is built: a tile and two heights for each cell.
#pragma once

#include <assert.h>

#include "generate/game/mission.h"
#include "generate/game/room_shape.h"
#include "generate/game/tiles.h"
#include "internal/generate.h"

// Where a room of the mission lies.
typedef struct room_site {
    room_shape shape;
    int x, y;  // its middle
    int floor; // at its entrance
} room_site;

typedef struct level_map {
    mission plan;
    const theme *look;
    room_site sites[MISSION_MAX_ROOMS];
    map_cell cells[CUB_GAME_MAX_SIDE][CUB_GAME_MAX_SIDE];
} level_map;

static inline map_cell *level_cell(level_map *map, int x, int y) {
    assert(x >= 0 && x < CUB_GAME_MAX_SIDE && y >= 0 && y < CUB_GAME_MAX_SIDE);
    return &map->cells[y][x];
}

// The cell `ahead` cells from (x, y) in a direction, and then `right` cells to the right.
static inline map_cell *level_cell_towards(level_map *map, int x, int y, int direction, int ahead,
                                           int right) {
    const int across = direction_right(direction);
    return level_cell(map, x + ahead * direction_x[direction] + right * direction_x[across],
                      y + ahead * direction_y[direction] + right * direction_y[across]);
}
