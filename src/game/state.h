// The state of a game. It is all integers and knows neither clock nor files, so the same inputs
// always give the same game. Each of the other files has the rules for one part of it.
//
// Everything that decides play lies in one block of memory: a `game_state`, and then arrays whose
// lengths depend on the map. The block has no pointers and no padding, so memcpy copies a game.
// A tile is stored as its map character, with 0 for none. Add each new field to game/fields.c.
#pragma once

#include "game/enemies/directed_field.h"
#include "game/enemies/flow_field.h"
#include "game/player/movement.h"
#include "world/heights.h"
#include "world/view.h"

// ---- In the block -------------------------------------------------------------------------------

typedef struct door {
    uint32_t ticks_left; // before it shuts by itself
    bool wants_open;
    bool is_busy; // it is moving, or waiting to
    bool was_opened;
    uint8_t unused;
} door;

// Its home is the end where it starts.
typedef struct lift_state {
    cell at;             // its first cell
    uint32_t ticks_left; // before it goes home by itself
    bool wants_top;
    bool is_busy; // it is moving, or waiting to
    uint8_t unused[2];
} lift_state;

typedef enum ai_state { ASLEEP, CHASING, ATTACKING, FLINCHING, DEAD } ai_state;

typedef struct enemy {
    vec2 at, before;
    uint64_t ai_state_began; // a time on the level's clock
    uint32_t ai_state;
    uint32_t tile;
    int32_t health;
    uint32_t reloading;   // ticks until it may attack
    uint32_t sees_player; // 1 if it did when it last looked
    uint32_t bucket, next_in_bucket;
    uint32_t dropped_item; // its index, once there is one

    int32_t altitude, climb, glide; // as the player's
    int32_t drawn_before;           // altitude + glide, after the tick before
    uint32_t has_stepped;           // 1 once the teleporter in its cell has worked
    uint32_t seen_through;          // the index plus 1 of the portal where it saw the player, or 0
} enemy;

typedef struct missile {
    vec2 at, step;
    uint32_t shooter; // an enemy's index plus 1, or 0 if this slot is free
    uint32_t age;
    int32_t altitude, climb; // of the feet of a standing body whose eye is level with it
} missile;

// Where a pellet or a missile struck. It exists whether or not there is an image to show for it.
typedef struct impact {
    vec2 at;
    uint32_t tile; // the weapon or the enemy
    uint32_t age;
    fixed altitude; // as a missile's
} impact;

enum { MAX_MISSILES = 256, MAX_PELLETS = 32, IMPACT_TICKS = 16, MAX_SCORE = 999999999 };

// The names that it counts are the first ones in the block's arrays of keys and weapons.
typedef struct inventory_state {
    uint32_t health, armour, ammo, score;
    uint32_t key_count, weapon_count;
    label wielded;
} inventory_state;

typedef struct level_tally {
    tally_count enemies, items, secrets;
    uint64_t ticks;
} level_tally;

// An age counts the ticks since something happened, and is LONG_AGO if it never has.
typedef struct game_state {
    uint64_t tick;        // since the game began
    uint64_t level_clock; // ticks since the level began or began again
    uint64_t rng_state;
    uint32_t held;         // the buttons of the tick before
    uint32_t use_is_spent; // 1 if `use` shut a door, and must be released before it opens one

    uint32_t level; // from 1
    uint32_t phase, phase_age;
    uint32_t exit; // the tile by which the level ended
    level_tally tally, previous_tally;

    player player;
    fixed stride; // the distance walked
    fixed pace;   // from 0 at rest to CELL when walking, and eased in between
    inventory_state inventory, at_entry;
    uint32_t weapon;    // the tile of the one in hand
    uint32_t reloading; // ticks until the player may fire

    // What happened lately.
    fixed hurt_from; // a compass heading
    uint32_t shot_age, raise_age, hit_age, hurt_age;
    uint32_t has_just_arrived; // 1 from the end of one level until the next is restarted
    uint32_t message, message_tile, message_age;
    pickup gained; // what the latest item really added to the inventory

    // How much of each array is in use.
    uint32_t busy_door_count;
    uint32_t awake_count, dead_count;
    uint32_t item_count;
    uint32_t first_impact, impact_count;
    flow_search pursuit;

    // Mechanisms.
    uint32_t busy_lift_count;
    uint32_t ridden_lift; // the index plus 1 of the one that the player has boarded, or 0
    uint32_t has_stepped; // 1 once the player's cell has done what it does when stepped on
    uint32_t harm;        // left over from the latest blow of a harmful floor, in sixtieths
    uint32_t words_tile, words_age; // of the latest `says`; zeros until there is one
    uint32_t harm_ticks;            // until a harmful floor may deal its next blow

    uint32_t difficulty;
    vec2 shove; // how far the player has yet to be pushed

    // The sums of the levels that have been left. The ticks include attempts that ended in death.
    level_tally earlier_tallies;
    uint32_t deaths;
    uint32_t unused;
} game_state;

// What the player has seen and read in this level. It decides nothing, and so is in no hash.
typedef struct journal_state {
    cell seen_from, seen_until; // the box round the seen cells, which ends before the second
    uint32_t note_count;
    uint32_t hurt_streak; // see hud_state.h
} journal_state;

// The parts of the block. Hashes and saves depend on this order, so a new part goes last
// among its like.
typedef enum part {
    PART_STATE,
    PART_KEYS,
    PART_WEAPONS,
    PART_DOOR_OPENINGS,
    PART_DOORS,
    PART_BUSY_DOORS,
    PART_ENEMIES,
    PART_AWAKE,
    PART_DEAD,
    PART_DEAD_CELLS,
    PART_BUCKETS,
    PART_TAKEN,
    PART_DROPPERS,
    PART_MISSILES,
    PART_IMPACTS,
    PART_FLOW_CELLS,
    PART_FLOW_QUEUE,
    PART_LIFT_RISES,
    PART_LIFTS,
    PART_BUSY_LIFTS,
    PART_SWITCHES,
    PART_PATH_SEARCHES,
    PART_PATH_NODES,
    PART_PATH_SLOTS,
    HASHED_PARTS,
    PART_JOURNAL = HASHED_PARTS,
    PART_NOTES,
    PART_SEEN,
    PART_COUNT
} part;

typedef struct block_layout {
    uint32_t lengths[PART_COUNT]; // in records
    size_t offsets[PART_COUNT];   // in bytes
    size_t size;
} block_layout;

// ---- Outside the block --------------------------------------------------------------------------

typedef struct sound_event {
    sound_id sound;
    vec2 at;
} sound_event;

// Any event but a sound. The members are those of cub_event.
typedef struct event {
    uint8_t kind, tile;
    uint32_t index, amount;
} event;

// The handle. Its pointers say where the parts of the block lie, and change only with the level.
struct cub_game {
    arena memory;       // holds the handle
    arena level_memory; // holds all that it points to, other than the scene and the campaign
    const cub_scene *scene;
    cub_campaign *campaign; // NULL if the game was made from a single scene
    const char *level_path; // likewise

    block_layout layout;
    game_state *state; // the start of the block
    label *keys, *weapons;
    door_opening *door_openings;
    door *doors;
    uint32_t *busy_doors; // indices
    enemy *enemies;
    uint32_t *awake;    // indices of enemies, in rising order
    uint32_t *dead;     // indices of enemies, in the order of `dead_cells`
    cell *dead_cells;   // where they lie, in the order of the map
    uint32_t *buckets;  // of the spatial hash: the index of the first enemy in each, plus 1
    bool *is_taken;     // for each item
    uint32_t *droppers; // for each item that was dropped, the index of its enemy
    missile *missiles;
    impact *impacts;    // a ring buffer
    flow_field pursuit; // leads to the player
    lift_rise *lift_rises;
    lift_state *lifts;
    uint32_t *busy_lifts; // indices
    bool *switches;       // whether each is on
    // In place of `pursuit` if the scene needs them: for enemies that walk, and for any that fly.
    directed_field paths[2];
    journal_state *journal;
    uint8_t *notes; // the tiles whose words have been read
    uint32_t *seen; // see world/seen_cells.h

    // None of the rest carries anything from one tick to the next.
    fixed farthest_sight; // of any enemy in the scene
    flow_field hearing;   // how far a shot's noise has to travel
    directed_field noise; // in its place, where there are `paths`
    bool has_no_missiles; // if set, it saves looking for any
    bool is_peaceful;     // the map has no enemy and no weapon
    sound_event *sounds;  // one for each sound that began in this tick
    event *events;
    uint32_t sound_count, event_count;
    char previous_title[LIMIT_TITLE_BYTES + 1]; // a scene's looks, and so in no hash

    // The inventory and the tally in the forms that the HUD reads. See hud_view.h.
    inventory shown_inventory;
    tally shown_tally;
};

static inline world game_world(const cub_game *game) {
    return (world){game->scene, game->door_openings, game->lift_rises};
}

// The tile of a map character that the state holds, or NULL for 0.
static inline const tile *game_tile(const cub_game *game, uint32_t character) {
    return character ? &game->scene->tiles[character] : NULL;
}

static inline uint32_t game_character(const cub_game *game, const tile *t) {
    return t ? (uint32_t)(t - game->scene->tiles) : 0;
}

// The default pistol is not drawn where there is nothing to shoot. It still works, so that demos
// play as they were recorded.
static inline bool game_hides_weapon(const cub_game *game, uint32_t character) {
    return game->is_peaceful && character == DEFAULT_WEAPON;
}

// Whether enemies follow `paths`, and so may change their height or leap across the map.
static inline bool game_has_directed_paths(const cub_game *game) {
    return game->layout.lengths[PART_PATH_SEARCHES] > 0;
}

static inline vec2 player_position(const cub_game *game) {
    return game->state->player.now.at;
}

// The height of the player's feet above height 0. See also enemy_altitude.
static inline fixed player_altitude(const cub_game *game) {
    return game->state->player.altitude;
}

static inline label_set player_keys(const cub_game *game) {
    return (label_set){game->keys, game->state->inventory.key_count};
}

static inline label_set player_weapons(const cub_game *game) {
    return (label_set){game->weapons, game->state->inventory.weapon_count};
}

static inline bool player_has_key_to(const cub_game *game, const tile *t) {
    const label_set keys = player_keys(game);
    return !tile_is_locked(t) || label_set_has(&keys, &t->door.key);
}

static inline const tile *enemy_tile(const cub_game *game, const enemy *e) {
    return &game->scene->tiles[e->tile];
}

// Living or dead. The dead lie on the floor, and so move with a lift.
static inline fixed enemy_altitude(const cub_game *game, const enemy *e) {
    const world w = game_world(game);
    return e->ai_state == DEAD ? world_floor(&w, vec2_cell(e->at)) : e->altitude;
}

static inline collider enemy_collider(const enemy *e) {
    return (collider){e->at, e->altitude, STANDING_HEIGHT};
}

static inline uint32_t enemy_index(const cub_game *game, const enemy *e) {
    return (uint32_t)(e - game->enemies);
}

static inline cell_list enemy_dead_cells(const cub_game *game) {
    return (cell_list){game->dead_cells, game->state->dead_count};
}
