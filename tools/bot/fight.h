// Choosing an enemy and a weapon, aiming, and keeping out of harm's way.
#pragma once

#include "bot.h"

// The nearest enemy in sight, or NULL.
const enemy *fight_choose_target(const cub_game *game);

// False if no weapon can hit the enemy from here.
bool fight_engage(bot *b, const cub_game *game, const enemy *target, uint32_t *buttons);
