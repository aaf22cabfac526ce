// Says where and why a game cannot be finished.
#pragma once

#include "scene/solver/game_search.h"

// `search` has just given this verdict for the game's first level. Returns the key that the finding
// blames, or NO_NAME.
uint32_t exit_finding_report(diag *d, game_search *search, verdict result);
