// Which way a door's panel runs. It follows from the cells round the door.
#pragma once

#include "scene/grid.h"
#include "scene/tile.h"

// Whether the panel of the door in this cell runs from west to east, or else from north to south.
bool door_runs_east(const grid *g, const tile tiles[TILE_COUNT], int32_t x, int32_t y);
