// The player's dealings with doors: `use`, locks and secrets.
#pragma once

#include "game/state.h"

void door_use_use(cub_game *game, cub_input input);

// Gives a sound to each door that has just begun to move.
void door_use_creak(cub_game *game);
