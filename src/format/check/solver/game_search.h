// Whether a game can be finished, from its first level and through all the others.
//
// An exact answer can take exponential time, so there are two searches. The relaxed one gives the
// player more than any can have: ammunition is never used up, and whatever can be brought to a
// level by one route or another is brought together. That is quick, and finds nearly every fault.
// Only if it finds none does the exact search try each order of kills and each route, depth first.
#pragma once

#include "format/check/solver/level_search.h"

typedef enum verdict {
    VERDICT_WINNABLE,
    VERDICT_UNKNOWN, // a level is faulty, or the search was too long
    VERDICT_BLOCKED, // even in the relaxed search
    VERDICT_NO_ORDER_WINS,
} verdict;

typedef struct exit_ref {
    uint32_t level;
    size_t tile;
} exit_ref;

typedef struct game_search {
    arena *storage;
    level_search level;
    uint64_t most_steps;

    // For each level, the first state in which it was entered, or NULL. In the relaxed search it
    // is the only one, and holds all that can be brought there.
    const play_state *entries[LIMIT_LEVELS];
    const exit_ref *goal; // if NULL, any exit that finishes the game
    exit_ref finish;      // where the latest search that won did so
    // In the exact search, the last enemy that was worth killing, but cost too much.
    struct {
        const level_graph *graph; // NULL if there was none
        uint32_t group;
    } too_costly;

    struct search_node **buckets, *stack;
    play_state next; // while it is being put together
} game_search;

// False if memory runs out.
bool game_search_create(game_search *s, arena *storage, const game_graph *game);

// Several runs share one limit on their steps.
verdict game_search_run(game_search *s, uint32_t first_level);

// False only if no player who begins at this level can get to the exit.
bool game_search_may_reach(game_search *s, uint32_t first_level, exit_ref exit);
