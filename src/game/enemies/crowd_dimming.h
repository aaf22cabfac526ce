// In a crowd round the player, an enemy that stands behind another is drawn darker, so that the
// outline of the one in front shows. It changes only the picture.
#pragma once

#include "game/state.h"

// How much of its light a living enemy loses, in 256ths. It changes smoothly as they move.
uint8_t crowd_dimming(const cub_game *game, const enemy *e);
