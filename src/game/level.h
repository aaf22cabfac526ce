// A level's beginning and its end.
#pragma once

#include "game/state.h"

// These three take a game from game_allocate.
//
// Starts the first level, at the difficulty that the game has.
void level_begin_first(cub_game *game);
// Starts the level that `before` has just left for.
void level_begin_next(cub_game *game, const cub_game *before);
// Starts another version of the level that `old` is in, with what the player brought to it.
void level_begin_again(cub_game *game, const cub_game *old);

// After level_begin_again, gives the player the place, heading and inventory of the one in `old`.
// With the player, the mechanisms and the journal are kept too. `shift` is how far the map has
// moved since then. False if memory runs out.
bool level_keep_player(cub_game *game, const cub_game *old, cell shift);

// Copies as many whole characters as fit.
void level_set_previous_title(cub_game *game, const char *title);

// Puts everything back as it was when the player came in.
void level_restart(cub_game *game);

// Ends the level if the player stands on an exit.
void level_check_exits(cub_game *game);
