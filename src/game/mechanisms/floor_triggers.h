// What the floor does to the player who stands on it: pressure plates, signs, teleporters, lifts
// and harmful floors. None of them acts on a player who is in the air above it.
#pragma once

#include "game/state.h"

// Call it once in a tick, after the player has moved.
void floor_triggers_step(cub_game *game);
