// Finds an opening or an ending that a game's levels keep from being shown.
#pragma once

#include "format/check/solver/game_check.h"

void story_check(loader *l, const level_list *list);
