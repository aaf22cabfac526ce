#include "bot/steering.h"

#include <stdlib.h>

#include "base/macros.h"

enum {
    RADIAN = 57295780,
    // A turn slows down over about this many ticks.
    TICKS_TO_AIM = 3,
    TICKS_TO_FACE = 7,
    FASTEST_GLANCE = 5 * DEGREE, // in a tick, unless aiming
    HEADING_SLACK = 2 * DEGREE,  // is not corrected, unless aiming
    AIM_SLACK = DEGREE / 20,
    BRAKING_GEARS = 2,
    PITCH_SLACK = 2 * DEGREE,
    STRAIGHT_ENOUGH = 10 * DEGREE, // to go where the view faces
};

// For one tick. A turn speeds up by one of these at a time.
static const int32_t turn_rates[] = {0,          DEGREE / 4, DEGREE / 2, DEGREE,
                                     2 * DEGREE, 3 * DEGREE, 5 * DEGREE, 7 * DEGREE};

fixed heading_of(vec2 v) {
    while (llabs(v.x) + llabs(v.y) > 1000 * (fixed)CELL) {
        v = vec2_scale(v, 1, 2);
    }
    fixed heading = vec2_bearing(v);
    // Newton's method: for a small error, the tangent is nearly the angle.
    for (int i = 0; i < 2; i++) {
        const vec2 ahead = vec2_from_heading(heading, CELL);
        const fixed along = vec2_dot(v, ahead);
        heading += along > 0 ? vec2_dot(v, (vec2){-ahead.y, ahead.x}) * RADIAN / along : 0;
    }
    return angle_wrap(heading);
}

vec2 velocity_towards(vec2 from, vec2 point, fixed speed) {
    const vec2 line = vec2_subtract(point, from);
    const fixed distance = vec2_length(line);
    return distance > CELL / 200 ? vec2_scale(line, MIN(speed, distance), distance) : (vec2){0};
}

intent intent_towards(const player *p, vec2 point, fixed speed) {
    const bool is_near = vec2_is_within(p->now.at, point, CELL / 3);
    return (intent){velocity_towards(p->now.at, point, speed),
                    is_near ? p->now.heading : heading_of(vec2_subtract(point, p->now.at)),
                    .is_exact = is_near};
}

static int32_t choose_turn(steering *s, fixed error, bool is_aiming) {
    const fixed slack = is_aiming ? AIM_SLACK : HEADING_SLACK;
    const int32_t sign = error < 0 ? -1 : 1;
    const fixed size = llabs(error);
    // A fast turn the other way is braked first.
    if (s->gear * sign < -BRAKING_GEARS) {
        s->gear += sign * BRAKING_GEARS;
        return -sign * turn_rates[abs(s->gear)];
    }
    if (size <= (s->gear == 0 ? slack : slack / 4)) {
        s->gear = 0;
        return 0;
    }
    int32_t gear = CLAMP(s->gear * sign + 1, 1, (int32_t)COUNT_OF(turn_rates) - 1);
    const fixed fastest =
        is_aiming ? size / TICKS_TO_AIM : MIN(size / TICKS_TO_FACE, FASTEST_GLANCE);
    while (gear > 1 && turn_rates[gear] > fastest) {
        gear--;
    }
    s->gear = gear * sign;
    return sign * (int32_t)MIN(turn_rates[gear], size / (DEGREE / 100) * (DEGREE / 100));
}

static int32_t choose_look(const player *p, fixed pitch) {
    const fixed error = CLAMP(pitch, -MAX_PITCH, MAX_PITCH) - p->now.pitch;
    const fixed slack = pitch == 0 ? 0 : PITCH_SLACK;
    return llabs(error) <= slack ? 0 : (int32_t)CLAMP(error, -DEGREE / 2, DEGREE / 2);
}

// As a fraction of running speed, to the nearest `grain`.
static int32_t stick(fixed speed, fixed grain) {
    const fixed amount = speed * CUB_UNIT / RUN_STEP;
    const fixed rounded = (amount + (amount < 0 ? -grain : grain) / 2) / grain * grain;
    return (int32_t)CLAMP(rounded, -CUB_UNIT, CUB_UNIT);
}

cub_input steering_input(steering *s, const player *p, const intent *wish) {
    cub_input input = {
        .buttons = wish->buttons,
        .turn = choose_turn(s, turn_between(p->now.heading, wish->heading), wish->is_aiming),
        .look = choose_look(p, wish->pitch),
    };
    if (wish->velocity.x == 0 && wish->velocity.y == 0) {
        return input;
    }
    const vec2 ahead = vec2_from_heading(p->now.heading + input.turn, CELL);
    const fixed forwards = vec2_dot(wish->velocity, ahead);
    const fixed rightwards = vec2_dot(wish->velocity, (vec2){-ahead.y, ahead.x});
    const fixed grain = wish->is_exact ? CUB_UNIT / 100 : CUB_UNIT / 10;
    const bool is_straight = !wish->is_exact && !wish->is_aiming &&
                             llabs(rightwards) * RADIAN < forwards * STRAIGHT_ENOUGH;
    input.buttons |= CUB_RUN;
    input.advance = stick(forwards, grain);
    input.sidestep = is_straight ? 0 : stick(rightwards, grain);
    return input;
}
