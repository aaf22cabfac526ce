// What enemies throw, and the bursts where missiles and shots end.
#pragma once

#include "game/state.h"

// If too many are in the air, it throws nothing.
void missiles_launch(cub_game *game, const tile *owner, vec2 from, vec2 target);
void missiles_burst(cub_game *game, const tile *owner, vec2 at);
void missiles_advance(cub_game *game);
