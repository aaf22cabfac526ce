// Finds the cells that the player can see, for the map. It casts a fan of rays, which are less than
// a cell apart at their ends.
#pragma once

#include "game/state.h"

// In cells: how far ahead the player sees, unless fog is nearer.
enum { EXPLORATION_RANGE = 24 };

void exploration_update(cub_game *game);
