// Follows a flow field: walks, crouches, leaps, opens doors, and calls and rides lifts.
#pragma once

#include "bot/navigation/cost_field.h"
#include "bot/navigation/leap.h"

// All zeros is a fresh one.
typedef struct follower {
    bool has_waypoint;
    uint32_t node;     // where the player was when the waypoint was chosen
    uint32_t waypoint; // the furthest node of the route that a straight line leads to
    leap leap;
    vec2 last_at;
    uint32_t blocked_ticks;  // for how long the player has not moved, though meaning to
    uint32_t centring_ticks; // left for going back to the middle of the cell, to try again
    bool is_waiting;         // for a lift
    bool needs_view;         // it must face something in order to use it
} follower;

typedef struct route {
    const navigator *nav;
    const cost_field *field;
    bool is_hurried; // a gate or a lift on it will not wait
} route;

// At the end of the route, it goes to the middle of the cell.
intent follower_advance(follower *f, const route *r, const cub_game *game, steering s);

// Faces a door, a switch or a lift, and uses it once it is in reach.
intent follower_use(follower *f, const cub_game *game, cell target);

// Sends the lift that the player stands on to its other end, if it is at rest and can be sent.
intent follower_ride(follower *f, const cub_game *game, cell lift);
