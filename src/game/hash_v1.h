// Hashes of all that decides how a game goes on. Demos store them, so they must stay the same from
// release to release: a new feature adds to a hash only where a scene uses it.
#pragma once

#include "game/step.h"

// Pictures, colours and light are left out, so a scene may be redecorated.
uint64_t hash_v1_scene(const cub_scene *scene);
uint64_t hash_v1_game(const cub_game *game);
