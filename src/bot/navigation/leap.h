// Leaps: up onto a ledge, over a gap or a harmful floor, or down to a far platform. No formula says
// which are possible. Each way to make one is tried on the player's body, with the game's physics.
#pragma once

#include "bot/steering.h"

typedef enum leap_phase { LEAP_NONE, LEAP_LINING_UP, LEAP_RUNNING, LEAP_FLYING } leap_phase;
typedef enum leap_crouch { CROUCH_NEVER, CROUCH_TO_LAND, CROUCH_ALWAYS } leap_crouch;

typedef struct leap {
    leap_phase phase; // LEAP_NONE once it is over, for better or worse
    cell from, to;
    vec2 start, aim; // the run-up begins at one, and heads for the other
    fixed heading;
    bool jumps; // or else it only runs off the edge
    leap_crouch crouch;
    uint32_t ticks;
} leap;

// No leap crosses a wider gap, to a floor that is this much higher.
fixed leap_longest_gap(fixed rise);

// Finds a way for a player who stands in `from`, if the world stays as it is. A daring search also
// tries the corners of both cells.
bool leap_find(const world *w, const player *p, steering s, cell from, cell to, bool is_daring,
               leap *found);

// What to do in the next tick.
intent leap_continue(leap *l, const world *w, const player *p);

static inline bool player_is_on_floor(const world *w, const player *p) {
    return p->climb <= 0 && p->altitude == body_range(w, p->now.at).floor;
}
