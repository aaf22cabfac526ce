// What a live reload keeps of the mechanisms, so that an edit neither shuts the author in behind a
// gate nor takes a lift away.
#pragma once

#include "game/state.h"

// For a level that has just begun. Each switch, each lift and each door that receives a channel
// takes the state of the one of its kind that had its cell in `old`. Since then the map has moved
// by `shift`.
void mechanisms_carry_over(cub_game *game, const cub_game *old, cell shift);
