// Finds what is within the player's reach: a door, a switch, a lift or a sign.
#pragma once

#include "game/state.h"

// The cell that `use` would work on: the first one ahead, or a little to one side, that is near
// enough on the map and in height. False if there is none.
bool reach_find(const cub_game *game, cell *found);
