// Doors whose key is nowhere in the game.
#pragma once

#include "format/check/solver/game_graph.h"

// One finding for each such key, but for `blamed`, which another finding has named.
void key_finding_report(diag *d, arena *scratch, const game_graph *game, uint32_t blamed);

// If the game has no key of this name but one nearly so, adds that to the latest finding's help.
void key_finding_advise_near_name(diag *d, const game_graph *game, const label *name);
