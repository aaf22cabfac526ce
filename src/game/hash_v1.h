// The hashes that demos of version 1 hold. They miss some of what decides play, but must never
// change.
#pragma once

#include "game/step.h"

// Images, colours and light are left out.
uint64_t hash_v1_scene(const cub_scene *scene);
uint64_t hash_v1_game(const cub_game *game);
