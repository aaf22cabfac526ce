// A level's beginning and its end.
#pragma once

#include "game/state.h"

// Takes the memory for a game in `game->scene`. False if it runs out.
bool level_create(cub_game *game);

// Starts the first level. Or, given the game that has just left one, starts the next. False if
// memory runs out.
bool level_enter(cub_game *game, const cub_game *before);

// Copies another game's inventory into this one's memory. False if that runs out.
bool level_copy_inventory(cub_game *game, inventory *to, const inventory *from);

// Puts everything back as it was when the player came in.
void level_restart(cub_game *game);

// Ends the level if the player stands on an exit.
void level_watch_exits(cub_game *game);
