// Everything that the player can reach in one level, from one state.
//
// A key is never used up, so the order of keys and doors cannot matter: one flood fill settles it,
// if the doors that it meets wait until their keys turn up. A channel is like a key that stays in
// its level. Ammunition is used up, so the search makes only the kills that can never be a mistake,
// and leaves the choice of others to its caller. Among heights a way may lead in one direction
// only, so route_search.c then checks the exits that the flood fill has found.
#pragma once

#include "format/check/solver/route_search.h"

// A moment in a level: what the player brought to it, and whom they have killed since.
typedef struct play_state {
    uint32_t level;
    name_bits *names;
    rounds brought, spent;
    uint32_t *kills; // in each of the level's groups of enemies
} play_state;

typedef struct level_search {
    const game_graph *game;
    bool is_relaxed; // a kill needs its ammunition, but does not use it up
    uint64_t steps;  // of all searches so far

    // The results of the latest search.
    const game_level *level;
    play_state state;  // with the kills that it made, and the names that it found
    rounds obtained;   // what was brought, and all that was found
    kill_costs *costs; // with the weapons that the player then has
    bool exits[MAX_GRAPH_TILES];
    bool is_sent[MAX_GRAPH_TILES]; // for each channel
    uint8_t *nearness;             // of each group of enemies
    uint32_t *targets;             // the groups of enemies that are within reach, and not all dead
    size_t target_count;

    // A visit is a node as the player comes to it, or as enemies can come from it to the player.
    uint8_t *visits;
    uint32_t *next_visit; // in the stack, or among those that wait at one kind of door or lift
    uint32_t stack, waiting[MAX_GRAPH_TILES];
    kill_costs *cost_cache; // two for each level: with the player's weapons, and with all
    route_search *routes;   // NULL if no level has heights
    bool lacks_route;       // to an exit that the latest flood fill found
} level_search;

// Takes memory for the largest of the game's levels. False if it runs out.
bool level_search_create(level_search *s, arena *storage, const game_graph *game);

// The state's level must have a graph.
void level_search_run(level_search *s, const play_state *from);

// These ask about the latest search.
bool level_search_has_reached(const level_search *s, uint32_t node);
bool level_search_has_met(const level_search *s, uint32_t group);
bool level_search_can_kill(const level_search *s, uint32_t group);
// Whether its death would open a corridor, send a channel, or leave the player with something more.
bool level_search_is_worth_killing(const level_search *s, uint32_t group, bool for_ammo);
