// What is worth doing next in a level, with the most promising first.
#pragma once

#include "bot/search/sandbox.h"
#include "bot/search/strategy.h"

typedef struct ranked_goal {
    goal goal;
    uint64_t rank; // the lower, the sooner
} ranked_goal;

// A stack, which holds the goals of each checkpoint after those of the one before.
typedef struct agenda {
    ranked_goal *goals;
    size_t count, capacity;
} agenda;

// Fills `w->from_player`, and returns a hash of all that decides what can still be done: keys,
// mechanisms, and the part of the level that is in reach. Health and ammunition are not in it.
uint64_t agenda_survey(sandbox *w);

// How the search came to where it is.
typedef struct history {
    const goal *goals; // that have been reached, the latest last
    size_t count;
    size_t earlier; // where the agenda has the goals that were in reach before the latest
} history;

// Adds the goals in reach. Call it after agenda_survey.
void agenda_push(agenda *a, sandbox *w, const strategy *s, const history *past);
