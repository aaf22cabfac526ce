// Finds the cells that the player can see, for the map.
//
// A fan of rays, less than a cell apart at their ends, marks the floors. The walls round a seen
// floor are marked with it, since rays that graze a wall would miss some of its cells.
#pragma once

#include "game/state.h"

// In cells: how far ahead the player sees, unless fog is nearer.
enum { EXPLORATION_RANGE = 24 };

void exploration_update(cub_game *game);
