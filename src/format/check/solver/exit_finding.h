// Says where and why a game cannot be finished.
#pragma once

#include "format/check/solver/game_search.h"

// After VERDICT_BLOCKED: an exit that the player cannot reach, though it would finish the game or
// lead somewhere new. False if there is none.
bool exit_finding_find_blocked(game_search *s, exit_ref *found);

// `search` has just given this verdict for the game's first level. Returns the key that the finding
// blames, or NO_NAME.
uint32_t exit_finding_report(diag *d, game_search *search, verdict result);
