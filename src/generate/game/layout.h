// Turns a mission graph into a map: chooses a prefab for each room, places it and digs the
// passages.
#pragma once

#include "generate/game/level_map.h"
#include "generate/game/prefab_table.h"

// A grid of N rooms a side fits in N * LAYOUT_PITCH + LAYOUT_MARGIN cells.
enum { LAYOUT_PITCH = 15, LAYOUT_MARGIN = 5 };

// `map` has its plan and its look. `uses` counts each prefab over the game, so that few repeat.
void layout_build(level_map *map, rng *random, int uses[PREFAB_MAX_COUNT]);
