// The player's weapons: choosing one, and firing it.
#pragma once

#include "game/state.h"

// `pressed` has the buttons that were not held in the tick before.
void weapons_choose(cub_game *game, uint32_t pressed);

// For a tick in which `fire` is held.
void weapons_fire(cub_game *game, bool is_fresh);
