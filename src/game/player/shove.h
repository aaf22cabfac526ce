// An enemy's `push`. A shove only adds to the player's own step, on the floor, and the sum is never
// longer than a step that the player could have taken. So it leads nowhere new, and the proof that
// a game can be finished need not know of it.
#pragma once

#include "game/state.h"

// It replaces any shove that has not ended.
void shove_begin(cub_game *game, vec2 from, fixed distance);

// Takes this tick's part of the shove. Leaving the floor ends it.
vec2 shove_take_step(cub_game *game, bool is_on_floor);
