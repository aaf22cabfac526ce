// Choosing an enemy and a weapon, aiming, and keeping out of harm's way.
#pragma once

#include "pilot.h"

// The nearest enemy in sight, or NULL.
const enemy *fight_choose_foe(const cub_game *game);

// False if no weapon can hit the enemy from here.
bool fight_engage(pilot *p, const cub_game *game, const enemy *foe, uint32_t *buttons);
