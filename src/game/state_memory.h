// A game's memory: the layout of its block, and making, copying and replacing a handle.
#pragma once

#include "game/state.h"

// Makes a game whose block is all zeros. It has room for a player who brings `names` keys and as
// many weapons. NULL if memory runs out.
cub_game *game_allocate(const cub_scene *scene, uint32_t names);
void game_free(cub_game *game);

// How many keys or weapons the player has, whichever is more.
uint32_t game_name_count(const cub_game *game);

// Gives `game` the contents of `replacement`, and frees the latter.
void game_replace(cub_game *game, cub_game *replacement);

// NULL if memory runs out.
cub_game *game_clone(const cub_game *from);
// Allocates only if `to` is in another scene, or lacks room for the names. False if that fails.
bool game_copy(cub_game *to, const cub_game *from);

// Fills a part with zeros.
void game_clear_part(cub_game *game, part p);
