// Where an enemy heads in a scene with directed paths.
#pragma once

#include "game/state.h"
#include "world/vec3.h"

void directed_pursuit_update(cub_game *game);

// Where it wants its feet next, which may be in a portal's cell. That is where it stands if it
// knows no way. It opens the door that is next on its path.
vec3 directed_pursuit_goal(cub_game *game, const enemy *e);
