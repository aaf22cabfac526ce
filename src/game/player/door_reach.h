// Finds the door within the player's reach.
#pragma once

#include "game/state.h"

// The door that `use` would work on: the first one ahead, or a little to one side, whose panel is
// near enough. False if there is none.
bool door_in_reach(const cub_game *game, vec2 from, fixed heading, cell *found);
