// The doors of a scene as they open and shut. A tick spends nothing on those that are at rest.
#pragma once

#include "game/state.h"

void doors_reset(cub_game *game);

// These take a cell that has a door.
uint32_t door_index(const cub_game *game, cell c);
bool door_was_opened(const cub_game *game, cell c);
bool door_lets_pass(const cub_game *game, cell c);
bool door_wants_open(const cub_game *game, cell c);
// Starts to open it, or keeps it open for its whole wait from now.
void door_open(cub_game *game, cell c);
// The same, by the doing of the player, for whom a secret door counts as found.
void door_open_for_player(cub_game *game, cell c);
void door_open_at_once(cub_game *game, cell c);
void door_shut(cub_game *game, cell c);
// Puts a door that has not moved yet where an earlier version of it was. Its wait begins again.
void door_resume(cub_game *game, cell c, fixed opening, bool wants_open);

// Keeps open every door whose cell has part of a body in it.
void doors_hold_open(cub_game *game, vec2 body);

// Moves them for one tick. One that starts to move gives an event and its sound.
void doors_advance(cub_game *game);
