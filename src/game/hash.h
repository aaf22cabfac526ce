// The hashes that saves and demos of version 2 hold. They cover all that decides play and nothing
// of looks or sound, and are the same on every machine. A value of zero adds nothing to a game's
// hash, so a later release can add a field without changing the hashes of games that do not use it.
#pragma once

#include "game/state.h"

// It takes a pass over the map.
uint64_t hash_scene(const cub_scene *scene);
uint64_t hash_game(const cub_game *game);
