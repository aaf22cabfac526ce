// What `use` does: it opens and shuts doors, flips switches, calls lifts and reads signs.
#pragma once

#include "game/state.h"

void use_step(cub_game *game, cub_input input);
