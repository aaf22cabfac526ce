// The sums over all the levels of a game. They stop growing where their types end.
#pragma once

#include "game/state.h"

level_tally tally_sum(const level_tally *a, const level_tally *b);

game_totals totals_of(const cub_game *game);
