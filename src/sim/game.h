// The state of a game, and the tick that advances it. It is all whole numbers, and knows neither
// clock nor files, so the same inputs always give the same game.
#pragma once

#include "sim/player.h"

struct cub_game {
    arena memory; // holds the game itself
    const cub_scene *scene;
    uint64_t tick;
    uint32_t held; // the buttons of the tick before
    player player;
    doors doors;
    bool use_is_spent; // it shut a door, and must be let go before it opens one
};

// False if memory runs out.
bool game_start(cub_game *game);
void game_place(cub_game *game, pose p);
void game_step(cub_game *game, cub_input input);

// The moment that lies `lag` millionths of a tick before the latest one.
view game_view(const cub_game *game, fixed lag);
