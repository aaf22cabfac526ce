// The tick that advances a game, and the view of it that is drawn.
#pragma once

#include "game/state.h"

void game_place(cub_game *game, pose p);
void game_step(cub_game *game, cub_input input);

// The moment that lies `lag` millionths of a tick before the latest one.
view game_view(const cub_game *game, fixed lag);
