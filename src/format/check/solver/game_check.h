// Judges a game as a whole: whether it can be finished, and whether each lock has a key.
#pragma once

#include "format/check/solver/level_cache.h"

// The levels of one game, each once. The first is the loader's own scene.
typedef struct level_list {
    level_cache *cache;
    level_summary *levels[LIMIT_LEVELS];
    uint8_t first_exits[LIMIT_LEVELS]; // by which the way to each level leaves the first
    size_t count;
    exit_list exits_of_first;
} level_list;

void game_check(loader *l, const level_list *list);
