// One attempt at a level: a depth-first search over goals, with a checkpoint after each. After a
// death or a dead end it goes back, and tries other tactics or another goal.
#pragma once

#include "bot/search/sandbox.h"
#include "bot/search/strategy.h"

// What the search tells its caller. In both calls the sandbox has the play that led there.
typedef struct level_observer {
    void *context;
    // The player has taken an exit. Returns true to end the attempt.
    bool (*has_left)(void *context);
    // The play has got this far. More `merit` is further, and the obstacle may be none.
    void (*has_got)(void *context, uint64_t merit, obstacle stopped_by);
} level_observer;

// The sandbox must be at the level's start. Returns false if it ran out of budget, and so might
// do better with more.
bool attempt_run(sandbox *w, const strategy *s, const level_observer *observer);
