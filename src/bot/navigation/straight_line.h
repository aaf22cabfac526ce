// Whether the player can simply walk in a straight line: upright, up and down steps only, and past
// nothing that does anything. Routes are smoothed with it, and dodges kept from ledges and lava.
#pragma once

#include "game/state.h"

// The cell where the line starts may be any.
bool straight_line_is_open(const cub_game *game, vec2 from, vec2 to);
