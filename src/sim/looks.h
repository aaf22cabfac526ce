// How everything that can move or vanish looks at the moment. Nothing in a game depends on it, and
// it is worked out only for what a renderer asks about.
#pragma once

#include "sim/state.h"

void looks_list_figures(const cub_game *game, figure_list lists[FIGURE_LISTS]);
