// Where to go when there is nothing to fight.
#pragma once

#include "pilot.h"

// The nearest item or enemy, and the exit once none is left. False if nothing can be reached.
bool errand_choose(pilot *p, const cub_game *game, cell *goal);
