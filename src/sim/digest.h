// Hashes of all that decides how a game goes on. Demos store them, so they must stay the same from
// release to release: a new feature adds to a hash only where a scene uses it.
#pragma once

#include "sim/game.h"

// Pictures, colours and light are left out, so a scene may be redecorated.
uint64_t digest_scene(const cub_scene *scene);
uint64_t digest_game(const cub_game *game);
