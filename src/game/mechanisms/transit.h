// Takes bodies through portals and teleporters.
#pragma once

#include "game/state.h"

// These do nothing unless the body has just moved into a portal's cell.
void transit_carry_player(cub_game *game);
void transit_carry_enemy(cub_game *game, enemy *e);

// These take a body that stands on the floor of its cell. They do nothing, and return false, unless
// that is a teleporter and the body has room at its pair.
bool transit_teleport_player(cub_game *game);
bool transit_teleport_enemy(cub_game *game, enemy *e);
