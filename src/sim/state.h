// The state of a game. It is all whole numbers, and knows neither clock nor files, so the same
// inputs always give the same game. Each of the other files has the rules for one part of it.
#pragma once

#include "sim/player.h"
#include "sim/trail.h"

typedef enum mood { ASLEEP, CHASING, ATTACKING, FLINCHING, DEAD } mood;

typedef struct enemy {
    const tile *tile;
    spot at, before;
    int32_t health;
    mood mood;
    uint32_t mood_age;
    uint32_t reloading; // ticks until it may attack
    bool sees_player;   // when it last looked
    uint32_t next_in_bucket;
} enemy;

typedef struct horde {
    enemy *enemies;
    uint32_t count, awake;
    uint32_t *buckets; // of the living, by cell: the first of each, from 1
    uint32_t bucket_mask;
    trail *scent; // towards the player
    trail *noise;
} horde;

// The scene's items come first, and then room for one that each enemy may drop.
typedef struct item {
    const tile *tile; // NULL once it is taken
    spot at;
} item;

// A missile in flight, or the burst where something struck.
typedef struct spark {
    const attack *attack; // NULL if this one is not in use
    spot at, step;
    uint32_t age;
} spark;

// Sound comes from the player if `at` is the player's place.
typedef struct noise {
    sound_id sound;
    spot at;
} noise;

enum { MOST_MISSILES = 256, MOST_BURSTS = 32 };

struct cub_game {
    arena memory; // holds the game itself
    const cub_scene *scene;
    uint64_t tick;
    uint32_t held; // the buttons of the tick before
    player player;
    doors doors;
    bool use_is_spent;         // it shut a door, and must be let go before it opens one
    noise noises[MOST_SOUNDS]; // one for each sound that began in this tick
    uint32_t noise_count;

    // The rest matters only in a scene that is a game.
    inventory inventory, at_entry;
    hud hud;
    tally tally, tally_before;
    const tile *exit;
    uint32_t reloading; // ticks until the player may fire
    uint64_t luck;      // the state of the random numbers
    horde horde;
    item *items;
    uint32_t item_count;
    spark missiles[MOST_MISSILES], bursts[MOST_BURSTS];
    uint32_t burst_count; // ever made: each takes the place of the oldest
    figure *figures;
    uint32_t figure_count;
};
