// What items, weapons and enemies are like. Times are in millionths of a second.
#pragma once

#include <string.h>

#include "base/fixed.h"
#include "base/limits.h"
#include "scene/reel.h"

// The name of a key or a weapon. It is kept by value, because it outlives its scene when the
// player takes it to the next level. All zeros is no name.
typedef struct label {
    char letters[24];
} label;

static inline bool label_equals(const label *a, const label *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

// In the order they were added. Its owner gives it room for every name that it may get.
typedef struct label_set {
    label *items;
    uint32_t count;
} label_set;

bool label_set_has(const label_set *set, const label *name);
// False if the set has it already.
bool label_set_add(label_set *set, const label *name);

// A number in the scene's list of sounds, from 1. 0 is silence.
typedef uint32_t sound_id;

// What an item gives. An enemy has this much health and is worth this score, and a door needs
// this key.
typedef struct goods {
    uint32_t health, armour, ammo, score;
    label key, weapon;
} goods;

// Of a weapon or an enemy.
typedef struct attack {
    uint32_t damage; // of each pellet
    fixed range;
    fixed reload; // from one attack to the next
    reel picture; // an enemy attacking, or a weapon in view: at rest, and then firing
    reel impact;  // where a pellet or a missile ends
    sound_id sound;

    uint32_t pellets;
    fixed spread; // the angle that they fan out over
    uint32_t cost;

    fixed windup;        // the warning that an enemy gives
    fixed missile_speed; // 0 if the blow lands at once
    reel missile;
} attack;

typedef struct temper {
    fixed speed; // cells a second
    fixed sight, hearing;
    fixed flinch; // how long a hit stops it
    reel pain, death;
    sound_id alert_sound, pain_sound, death_sound;
    uint8_t drops; // the character of an item, or 0
} temper;

// The sounds that belong to the player rather than to a tile.
typedef enum occasion {
    OCCASION_START,
    OCCASION_STEP,
    OCCASION_HURT,
    OCCASION_DEATH,
    OCCASION_LOCKED,
    OCCASION_EMPTY,
    OCCASION_SECRET,
    OCCASION_FINISH,
    OCCASION_COUNT
} occasion;

// Rounds up, so that any time at all lasts a tick.
static inline uint32_t ticks_in(fixed time) {
    return (uint32_t)((time * CUB_TICKS_PER_SECOND + CELL - 1) / CELL);
}
