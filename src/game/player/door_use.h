// What `use` does to doors: opening and shutting them, locks and secrets.
#pragma once

#include "game/state.h"

void door_use_step(cub_game *game, cub_input input);
