// Where to go when there is nothing to shoot at.
#pragma once

#include "bot.h"

// The nearest of the first kind that can be reached: enemies that are awake, items, the other
// enemies, and exits. False if there is none at all.
bool goal_choose(bot *b, const cub_game *game, cell *goal);
