// Whom to attack, with which weapon, and when to pull the trigger.
#pragma once

#include "bot/control/tactics.h"
#include "bot/steering.h"
#include "game/state.h"

#define NO_ENEMY UINT32_MAX

enum { LONGEST_RANGE = 64 * CELL, CLOSE_RANGE = 2 * CELL };

// A clear line of fire.
typedef struct line_of_fire {
    vec2 at; // where the enemy seems to be, which through a portal is not where it is
    fixed heading, distance, rise;
    bool is_direct; // it passes no portal
} line_of_fire;

typedef struct engagement {
    uint32_t enemy; // its index, or NO_ENEMY
    line_of_fire line;
    const tile *weapon; // NULL if the player must get nearer
} engagement;

typedef struct rules_of_engagement {
    tactics tactics;
    uint32_t quarry;  // the enemy that is the goal, or NO_ENEMY
    uint32_t blocker; // one that is in the way, or NO_ENEMY
} rules_of_engagement;

// Whether a shot of this range would hit the enemy.
bool combat_find_line(const cub_game *game, uint32_t index, fixed range, line_of_fire *found);

// Keeps to the `current` enemy for as long as that makes sense, and looks for a better one only if
// `may_change`.
engagement combat_engage(const cub_game *game, const rules_of_engagement *rules, uint32_t current,
                         bool may_change);

// The buttons that take up the weapon or fire it, in a tick with this movement and this turn.
uint32_t combat_buttons(const cub_game *game, const engagement *fight, vec2 velocity, fixed turn);

// The longest range of the weapons that can hurt and be fired now, or 0 if there are none.
fixed combat_reach(const cub_game *game);

// The button that takes up a weapon which makes a noise, or else fires it. 0 if there is none.
uint32_t combat_make_noise(const cub_game *game);

// Whether its death gives a key or a weapon, or sends to a channel.
bool combat_enemy_matters(const cub_game *game, const enemy *e);
