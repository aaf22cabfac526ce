// A player made of rules. It reads the state of the game, so it knows the whole map, but it acts
// only by holding the keys that a person has, and so turns no faster than they can.
#pragma once

#include "game/state.h"

typedef struct skill {
    const char *name;
    uint32_t reaction;      // ticks from seeing an enemy to doing something about it
    fixed aim_error;        // how far its aim may stray to either side
    uint32_t dodge_percent; // the percentage of the time that it dodges
    bool seeks_secrets;     // it opens every secret door, and not only those that hide the way on
} skill;

typedef struct bot {
    const skill *skill;
    uint64_t rng_state;
    uint32_t ticks_in_sight; // of an enemy
    fixed aim_offset;        // at present
    bool is_dodging;         // at present
    flow_field flow_field;
} bot;

// The buttons to hold during the next tick.
uint32_t bot_decide(bot *b, const cub_game *game);
