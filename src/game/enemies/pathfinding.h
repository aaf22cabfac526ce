// How an enemy finds its way to the player.
#pragma once

#include "game/state.h"

// Whether an enemy could walk into a cell, if need be by opening a door.
bool pursuit_can_enter(const doors *all_doors, cell c);

// Brings the trail to the player a little more up to date.
void pursuit_track(cub_game *game);

// Moves it for one tick. Unless it is `eager`, it only gives way to others.
void pursuit_walk(cub_game *game, enemy *e, bool eager);
