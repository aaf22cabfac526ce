// What the HUD shows. It is part of a `view`, and is filled in from the game's state for each
// frame.
#pragma once

#include "base/macros.h"
#include "scene/tile.h"

// What the player takes from level to level.
typedef struct inventory {
    uint32_t health, armour, ammo, score;
    label_set keys, weapons;
    label wielded;
} inventory;

typedef struct tally_count {
    uint32_t found, of;
} tally_count;

// How a level went.
typedef struct tally {
    const char *title;
    tally_count enemies, items, secrets;
    uint64_t ticks;
} tally;

// How the whole game has gone, with the level that is being played.
typedef struct game_totals {
    tally_count enemies, items, secrets;
    uint64_t ticks;
    uint32_t deaths;
} game_totals;

typedef struct boss_bar {
    const char *name;
    uint32_t health, full_health;
} boss_bar;

enum { MAX_BOSS_BARS = 3 };

// A blow shows at the edges of the frame for this long.
enum { HURT_TICKS = 30 };

typedef enum progress {
    PROGRESS_PLAYING,
    PROGRESS_DEAD,
    PROGRESS_LEAVING, // an exit was reached, and the next level is for the caller to load
    PROGRESS_FINISHED,
} progress;

typedef enum message_kind {
    MESSAGE_NONE,
    MESSAGE_TAKEN,
    MESSAGE_LOCKED,
    MESSAGE_SECRET,
    MESSAGE_NO_AMMO
} message_kind;

// An age counts the ticks since something happened. This one means that it never has.
#define LONG_AGO UINT32_MAX

// After dying, the player must wait this long before `use` or `fire` starts the level again.
enum { RESTART_TICKS = 45 };

// Time enough to read a text of this length.
static inline uint32_t reading_ticks(size_t bytes) {
    return 3 * CUB_TICKS_PER_SECOND + MAX(4 * (uint32_t)bytes, CUB_TICKS_PER_SECOND);
}

// How long the words of a `says` are shown.
static inline uint32_t words_ticks(const char *words) {
    return reading_ticks(strlen(words));
}

typedef struct hud {
    const inventory *inventory; // NULL if the scene is no game, and then only the words are set
    progress progress;
    uint32_t progress_age; // since the level began or began again, or the player died or finished
    uint32_t level;        // from 1
    const tally *tally;    // of this level once it is finished, else of the one before; or NULL
    game_totals totals;
    const char *difficulty; // its name

    boss_bar bosses[MAX_BOSS_BARS]; // the first of those that are awake
    uint32_t boss_count;

    const tile *weapon; // the item that declares it, or NULL for empty hands
    uint32_t shot_age;  // it reloads for the time that its attack says
    uint32_t raise_age; // since it was taken up
    fixed stride;       // the distance walked, for its sway
    fixed pace;         // from 0 at rest to CELL when walking, and eased in between

    uint32_t hit_age; // since a shot of the player's hit an enemy
    uint32_t hurt_age;
    fixed hurt_from;      // a compass heading
    uint32_t hurt_streak; // the ticks from the first to the latest of a series of blows

    message_kind message;
    const tile *message_tile; // the item that was taken, or the door that is locked
    pickup gained;            // what that item really added to the inventory
    uint32_t message_age;

    const char *words;  // of the latest `says`, in any scene; or NULL
    uint32_t words_age; // below words_ticks
} hud;
