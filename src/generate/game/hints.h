// The line of advice with which a level begins.
#pragma once

#include "generate/game/level_map.h"

// Tells of something that the finished level has, and that no earlier hint told of. `given` starts
// at 0 for each game.
const char *hint_choose(const level_map *map, uint32_t *given);
