// Where to go when there is nothing to shoot at.
#pragma once

#include "pilot.h"

// The nearest of the first kind that can be reached: enemies that are awake, items, the other
// enemies, and exits. False if there is none at all.
bool errand_choose(pilot *p, const cub_game *game, cell *goal);
