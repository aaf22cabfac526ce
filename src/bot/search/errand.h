// Plays on until a goal is reached or has failed. On the way it plans again when the level changes,
// and makes detours for supplies.
#pragma once

#include "bot/search/sandbox.h"

// Returns what stopped it, or CUB_OBSTACLE_NONE. Leaving the level counts as reaching any goal.
obstacle errand_run(sandbox *w, const goal *g, const tactics *how);
