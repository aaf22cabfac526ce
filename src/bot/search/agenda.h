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

// Adds the goals in reach. Call it after agenda_survey. Those from `earlier` on are the goals of
// the checkpoint before, and what is not among them has just come into reach.
void agenda_push(agenda *a, sandbox *w, const strategy *s, size_t earlier);
