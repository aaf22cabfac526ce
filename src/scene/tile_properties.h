// The properties that only one kind of tile has. Times are in millionths of a second.
#pragma once

#include "base/fixed.h"
#include "base/limits.h"
#include "scene/animation.h"
#include "scene/item_name.h"

// A number in the scene's list of sounds, from 1. 0 is silence.
typedef uint32_t sound_id;

typedef enum door_motion {
    DOOR_SLIDES, // sideways, into its west or north jamb
    DOOR_RISES,  // into the ceiling
    DOOR_SPLITS, // down the middle, into both jambs
} door_motion;

typedef struct door_def {
    animation jamb; // for the walls on each side; if there is none, they keep their faces
    door_motion opens;
    fixed wait; // before it shuts by itself; 0 for never
    label key;
} door_def;

typedef struct platform_def {
    uint32_t damage; // for each second that the player stands on it
    fixed rises;     // how far a lift travels; 0 if it is none
    fixed speed;     // cells a second
    fixed wait;      // before a lift goes back by itself; 0 for never
    bool is_raised;  // it starts at the top
} platform_def;

enum { FULL_HEALTH = 100, MAX_HEALTH = 200, MAX_ARMOUR = 200, MAX_AMMO = 999 };

// What an item gives.
typedef struct pickup {
    uint32_t health, armour, ammo, score;
    label key, weapon;
} pickup;

// What the attacks of weapons and of enemies have in common.
typedef struct attack_def {
    uint32_t damage; // of one pellet, projectile or melee hit
    fixed range;
    fixed reload;      // from one attack to the next
    animation picture; // an enemy attacking, or a weapon in view: at rest, and then firing
    animation impact;  // where a pellet or a projectile ends
    sound_id sound;
} attack_def;

typedef struct weapon_def {
    attack_def attack;
    uint32_t pellets;
    fixed spread;  // the angle that the pellets spread over
    uint32_t cost; // in ammunition, for one shot
} weapon_def;

typedef struct item_def {
    pickup gives;
    weapon_def weapon; // if it gives one
    bool held;         // the player starts the game with it
} item_def;

enum { MAX_PUSH = 4 * CELL };

typedef struct enemy_def {
    uint32_t health, score;
    fixed speed; // cells a second
    fixed sight, hearing;
    attack_def attack;
    fixed windup;        // from the start of an attack until it strikes
    fixed flinch;        // how long a hit stops it
    fixed missile_speed; // 0 if the attack hits at once, with no projectile
    animation missile, pain, death;
    sound_id alert_sound, pain_sound, death_sound;
    uint8_t drops;     // the character of an item, or 0
    fixed push;        // how far its blow or its missile shoves the player
    const char *boss;  // the name on its health bar, or NULL if it has none
    bool is_phantom;   // only mirrors show it, unless it attacks, flinches or dies
    animation shimmer; // a phantom's picture, very faint
} enemy_def;

typedef struct exit_def {
    const char *next; // the path of the level that it leads to, or NULL
    bool leaves_keys;
} exit_def;

// Rounds up, so that any time above zero lasts at least a tick.
static inline uint32_t ticks_in(fixed time) {
    return (uint32_t)((time * CUB_TICKS_PER_SECOND + CELL - 1) / CELL);
}
