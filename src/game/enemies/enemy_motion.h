// What follows an enemy's step in a scene with directed paths: portals, teleporters, stairs,
// falling and flying.
#pragma once

#include "game/state.h"

// Call it once in a tick, after the enemy has moved from `before` to `at`.
void enemy_motion_finish(cub_game *game, enemy *e);
