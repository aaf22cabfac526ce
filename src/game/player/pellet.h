// What one pellet of the player's hits. It is a hitscan: it arrives in the tick that it is fired.
//
// The player aims only left and right. A pellet goes up or down by itself, to the nearest enemy on
// its heading of whom any part is in sight.
#pragma once

#include "game/state.h"
#include "world/vec3.h"

typedef struct pellet_hit {
    bool has_struck; // an enemy or a surface
    enemy *target;   // or NULL
    vec3 impact;     // where to show it
} pellet_hit;

pellet_hit pellet_trace(const cub_game *game, fixed heading, fixed range);
