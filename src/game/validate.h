// Checks a state that came from a save, which anyone could have written.
#pragma once

#include "game/state.h"

// Every field must already be in its range. These check the rest of what ticks and frames rely on:
// that indices lead somewhere, lists agree with what they list, and bodies stand on the map. They
// return NULL if all is well, or else name what is not, such as "the doors".
//
// The first looks only at what the player carries, and does not depend on the scene.
const char *validate_inventory(const cub_game *game);
const char *validate_game(const cub_game *game, arena *scratch);
