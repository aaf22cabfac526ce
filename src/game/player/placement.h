// Where the player can be put without being trapped.
#pragma once

#include "game/state.h"

// Finds a place for a player who stood at `*at` in another version of the scene. That is `*at`
// itself if nothing is in the way there. Otherwise it is the middle of the nearest empty cell that
// the player could walk to from the spawn. The level must have just begun. False if memory runs
// out.
bool placement_find(const cub_game *game, vec2 *at);
