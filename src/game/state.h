// The state of a game. It is all whole numbers, and knows neither clock nor files, so the same
// inputs always give the same game. Each of the other files has the rules for one part of it.
#pragma once

#include "game/enemies/flow_field.h"
#include "game/player/movement.h"

typedef enum ai_state { ASLEEP, CHASING, ATTACKING, FLINCHING, DEAD } ai_state;

typedef struct enemy {
    const tile *tile;
    vec2 at, before;
    int32_t health;
    ai_state ai_state;
    uint64_t ai_state_began; // by the horde's clock
    uint32_t reloading;      // ticks until it may attack
    bool sees_player;        // when it last looked
    uint32_t bucket, next_in_bucket;
    uint32_t dropped_item; // its index, once there is one
} enemy;

typedef struct enemy_pool {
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
    flow_field *to_player; // towards the player
    flow_field *noise;
} enemy_pool;

typedef struct item_pool {
    uint32_t count;
    bool *is_taken;
    uint32_t *droppers; // for each item that was dropped, the index of its enemy
} item_pool;

// A missile in flight, or the burst where something struck.
typedef struct projectile {
    const tile *owner; // the weapon or the enemy; NULL if this one is not in use
    vec2 at, step;
    uint32_t age;
} projectile;

// Sound comes from the player if `at` is the player's place.
typedef struct noise {
    sound_id sound;
    vec2 at;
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
    uint64_t rng_state; // the state of the random numbers
    enemy_pool enemy_pool;
    item_pool items;
    projectile missiles[MOST_MISSILES];
    projectile *bursts; // a ring of MOST_BURSTS
    uint64_t bursts_begun, bursts_ended;
};

static inline world game_world(const cub_game *game) {
    return (world){game->scene, game->doors.openings};
}
