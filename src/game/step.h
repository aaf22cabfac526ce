// The tick that advances a game, and the view of it that is drawn.
#pragma once

#include "game/state.h"

void game_place(cub_game *game, pose p);
void game_step(cub_game *game, cub_input input);

// Whether the next frame may differ from this one, even if there is no input.
bool game_is_animating(const cub_game *game);

// The moment that lies `lag` millionths of a tick before the latest one.
view game_view(const cub_game *game, fixed lag);
