// Turns what the player means to do into one tick's input. The view turns smoothly, and the feet go
// where they should whichever way it faces. Amounts are rounded, which keeps demos short.
#pragma once

#include "game/player/movement.h"

// The distance in one tick when there is no hurry.
enum { CRUISE_STEP = RUN_STEP * 4 / 5 };

typedef struct intent {
    vec2 velocity; // on the map
    fixed heading, pitch;
    uint32_t buttons;
    bool is_exact;  // the velocity must be followed closely
    bool is_aiming; // and so must the heading
} intent;

// How fast the view is turning: a signed index into the table of rates.
typedef struct steering {
    int32_t gear;
} steering;

cub_input steering_input(steering *s, const player *p, const intent *wish);

// Standing still, and facing the same way.
static inline intent intent_idle(const player *p) {
    return (intent){.heading = p->now.heading};
}

// For going straight to a point and stopping there.
vec2 velocity_towards(vec2 from, vec2 point, fixed speed);

// The same, facing the point unless that is very near.
intent intent_towards(const player *p, vec2 point, fixed speed);

// The compass heading of a vector, to a thousandth of a degree.
fixed heading_of(vec2 v);

// The shorter turn from one heading to another. To the right is positive.
static inline fixed turn_between(fixed from, fixed to) {
    return angle_wrap(to - from + HALF_TURN) - HALF_TURN;
}
