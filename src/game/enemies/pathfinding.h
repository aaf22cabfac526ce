// How an enemy finds its way to the player.
#pragma once

#include "game/state.h"

// Brings the flow field that leads to the player a little more up to date.
void pathfinding_update(cub_game *game);

// Moves it for one tick. Unless it `approaches`, it only gives way to others.
void pathfinding_walk(cub_game *game, enemy *e, bool approaches);
