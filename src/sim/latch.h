// The player's dealings with doors: `use`, locks and secrets.
#pragma once

#include "sim/state.h"

void latch_use(cub_game *game, cub_input input);

// Gives a sound to each door that has just begun to move.
void latch_creak(cub_game *game);
