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
    uint64_t mood_began; // by the horde's clock
    uint32_t reloading;  // ticks until it may attack
    bool sees_player;    // when it last looked
    uint32_t bucket, next_in_bucket;
    uint32_t dropped_item; // its index, once there is one
} enemy;

typedef struct horde {
    enemy *enemies;
    uint32_t count;
    uint64_t clock; // ticks since the level began or began again
    fixed farthest_sight;
    uint32_t *awake; // indices, in rising order
    uint32_t awake_count;
    uint32_t *dead;       // indices, in the order of `dead_cells`
    cell_list dead_cells; // where they lie; a cell is listed once for each
    uint32_t *buckets;    // of the living, by cell: the first of each, from 1
    uint32_t bucket_mask;
    trail *scent; // towards the player
    trail *noise;
} horde;

typedef struct item_pool {
    uint32_t count;
    bool *is_taken;
    uint32_t *droppers; // for each item that was dropped, the index of its enemy
} item_pool;

// A missile in flight, or the burst where something struck.
typedef struct spark {
    const tile *owner; // the weapon or the enemy; NULL if this one is not in use
    spot at, step;
    uint32_t age;
} spark;

// Sound comes from the player if `at` is the player's place.
typedef struct noise {
    sound_id sound;
    spot at;
} noise;

enum { MOST_MISSILES = 256, MOST_PELLETS = 32, BURST_TICKS = 16 };

// Enough for every missile and a whole shot to strike in every tick.
enum { MOST_BURSTS = (MOST_MISSILES + MOST_PELLETS) * BURST_TICKS };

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
    item_pool items;
    spark missiles[MOST_MISSILES];
    spark *bursts; // a ring of MOST_BURSTS
    uint64_t bursts_begun, bursts_ended;
};
