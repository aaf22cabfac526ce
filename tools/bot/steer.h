// Turning with the arrow keys.
#pragma once

#include "game/state.h"

// How far the player must turn to the right to face a point: up to half a turn either way.
fixed steer_angle_to(const cub_game *game, vec2 target);

// The key that makes that angle smaller, or 0 if a tick of turning would overshoot by more.
uint32_t steer_key(fixed angle);
