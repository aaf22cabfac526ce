#include "game/player/movement.h"

#include <string.h>

#include "base/macros.h"
#include "world/heights.h"

// All are for one tick.
enum {
    WALK_STEP = 3 * CELL / CUB_TICKS_PER_SECOND,
    TURN_STEP = 150 * DEGREE / CUB_TICKS_PER_SECOND,
    CROUCH_STEP = CELL / 40,
};

player player_at(const world *w, pose p) {
    const vec2 at = {p.x, p.y};
    const fixed floor = world_floor(w, vec2_cell(at));
    const fixed headroom = world_ceiling(w, vec2_cell(at)) - floor - HEAD_CLEARANCE;
    const fixed height = CLAMP(headroom, CROUCHING, STANDING);
    const stance s = {at, p.heading, 0, floor + height};
    return (player){.now = s, .before = s, .height = height, .altitude = floor};
}

// 1, -1, or 0 if both buttons are held or neither is.
static int axis(cub_input input, uint32_t positive, uint32_t negative) {
    return ((input.buttons & positive) != 0) - ((input.buttons & negative) != 0);
}

void player_turn(player *p, cub_input input) {
    const fixed by_key = axis(input, CUB_TURN_RIGHT, CUB_TURN_LEFT) * TURN_STEP;
    const fixed pitch = p->now.pitch + input.look;
    p->now.heading = angle_wrap(p->now.heading + by_key + input.turn);
    p->now.pitch = CLAMP(pitch, -MAX_PITCH, MAX_PITCH);
}

static fixed push(cub_input input, uint32_t positive, uint32_t negative, fixed stick) {
    const fixed sum = axis(input, positive, negative) * CUB_UNIT + stick;
    return CLAMP(sum, -CUB_UNIT, CUB_UNIT);
}

void player_walk(player *p, const world *w, cub_input input) {
    const vec2 wish = {push(input, CUB_RIGHT, CUB_LEFT, input.sidestep),
                       push(input, CUB_FORWARD, CUB_BACK, input.advance)};
    if (wish.x == 0 && wish.y == 0) {
        return;
    }
    // A diagonal is no faster than straight ahead.
    const fixed strength = vec2_length(wish);
    const fixed full = MAX(strength, CUB_UNIT);
    const fixed pace = input.buttons & CUB_CROUCH ? WALK_STEP / 2
                       : input.buttons & CUB_RUN  ? WALK_STEP * 2
                                                  : WALK_STEP;
    const vec2 step =
        vec2_add(vec2_from_heading(p->now.heading, pace * wish.y / full),
                 vec2_from_heading(p->now.heading + QUARTER_TURN, pace * wish.x / full));
    p->now.at = body_move(w, p->now.at, step);
}

void player_rise_and_fall(player *p, cub_input input) {
    p->height = input.buttons & CUB_CROUCH ? MAX(p->height - CROUCH_STEP, CROUCHING)
                                           : MIN(p->height + CROUCH_STEP, STANDING);
    if (p->altitude == 0) {
        p->climb = input.buttons & CUB_JUMP ? JUMP_CLIMB : 0;
    }
    p->altitude = MAX(p->altitude + p->climb, 0);
    p->climb = p->altitude > 0 ? p->climb - GRAVITY : 0;
    p->now.eye_height = p->altitude + p->height;
}

void player_collapse(player *p) {
    p->altitude = 0;
    p->now.eye_height = p->height = MAX(p->now.eye_height - CROUCH_STEP / 2, LYING);
}

bool player_is_moving(const player *p) {
    return p->altitude > 0 || p->height != STANDING ||
           memcmp(&p->now, &p->before, sizeof p->now) != 0;
}
