// The state of a game, and the tick that advances it. It is all whole numbers, and knows neither
// clock nor files, so the same inputs always give the same game.
#pragma once

#include "scene/view.h"

struct cub_game {
    arena memory; // holds the game itself
    const cub_scene *scene;
    pose player, player_before; // after the latest tick, and after the one before it
};

void game_start(cub_game *game);
void game_step(cub_game *game, cub_input input);

// The moment that lies `lag` millionths of a tick before the latest one.
view game_view(const cub_game *game, fixed lag);
