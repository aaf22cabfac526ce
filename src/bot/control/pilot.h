// Decides each tick's input on the way to a goal: it follows the route, and fights on the way.
// A pilot is a plain value, so a copy can play on in a copy of the game.
#pragma once

#include "bot/control/combat.h"
#include "bot/control/follower.h"
#include "bot/control/goal.h"
#include "bot/navigation/timing.h"

// Where the feet go. The aim is not affected. Sides are as seen when facing the nearest threat.
typedef enum manoeuvre {
    MANOEUVRE_USUAL, // stand and shoot, close in with a short weapon, or else follow the route
    MANOEUVRE_LEFT,
    MANOEUVRE_RIGHT,
    MANOEUVRE_BACK,
    MANOEUVRE_BACK_LEFT,
    MANOEUVRE_BACK_RIGHT,
    MANOEUVRE_AHEAD_LEFT,
    MANOEUVRE_AHEAD_RIGHT,
    MANOEUVRE_PRESS_ON,
    MANOEUVRE_STAND,
    MANOEUVRE_JUMP, // as usual, but off the floor, where nothing can push
    MANOEUVRE_COUNT
} manoeuvre;

typedef struct orders {
    goal goal;
    route route;
    tactics tactics;
    bool is_urgent; // it does not stop to fight
} orders;

typedef struct pilot {
    steering steering;
    follower follower;
    uint32_t target;     // an enemy's index, or NO_ENEMY
    uint32_t idle_ticks; // spent at the end of the route
    bool has_made_noise; // to bring the quarry
} pilot;

static inline pilot pilot_fresh(void) {
    return (pilot){.target = NO_ENEMY};
}

cub_input pilot_input(pilot *p, const orders *o, const cub_game *game, manoeuvre m);

// Ask after each tick, since some goals show only in its events.
bool pilot_has_reached(const goal *g, const cub_game *game);

// The enemy that stands in the player's way, or NO_ENEMY.
uint32_t pilot_blocker(const pilot *p, const orders *o, const cub_game *game);
