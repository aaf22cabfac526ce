#include "game/player/movement.h"

#include <string.h>

#include "base/macros.h"
#include "world/view.h"

// All are for one tick.
enum {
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

static vec2 own_step(const player *p, cub_input input) {
    const vec2 wish = {push(input, CUB_RIGHT, CUB_LEFT, input.sidestep),
                       push(input, CUB_FORWARD, CUB_BACK, input.advance)};
    if (wish.x == 0 && wish.y == 0) {
        return wish;
    }
    // A diagonal is no faster than straight ahead.
    const fixed strength = vec2_length(wish);
    const fixed full = MAX(strength, CUB_UNIT);
    const fixed pace = input.buttons & CUB_CROUCH ? CROUCHED_STEP
                       : input.buttons & CUB_RUN  ? RUN_STEP
                                                  : WALK_STEP;
    return vec2_add(vec2_from_heading(p->now.heading, pace * wish.y / full),
                    vec2_from_heading(p->now.heading + QUARTER_TURN, pace * wish.x / full));
}

static vec2 no_longer_than(vec2 step, fixed most) {
    const fixed length = vec2_length(step);
    return length > most ? vec2_scale(step, most, length) : step;
}

void player_walk(player *p, const world *w, cub_input input, vec2 shove) {
    vec2 step = own_step(p, input);
    if (shove.x != 0 || shove.y != 0) {
        step = no_longer_than(vec2_add(step, shove),
                              input.buttons & CUB_CROUCH ? CROUCHED_STEP : RUN_STEP);
    }
    if (step.x == 0 && step.y == 0) {
        return;
    }
    const collider body = player_collider(p);
    p->now.at = body_move(w, &body, step);
}

void player_rise_and_fall(player *p, cub_input input, height_range room, bool was_on_floor) {
    vertical_motion m = {p->altitude, p->climb, p->glide};
    m = vertical_take_step(m, room.floor, was_on_floor);
    const fixed highest_eye = room.ceiling - HEAD_CLEARANCE;
    const fixed wanted = input.buttons & CUB_CROUCH
                             ? p->height - CROUCH_STEP
                             : MIN(p->height + CROUCH_STEP, highest_eye - m.altitude);
    p->height = CLAMP(wanted, CROUCHING, STANDING);
    if (m.altitude == room.floor && m.climb <= 0) {
        m.climb = input.buttons & CUB_JUMP ? JUMP_CLIMB : 0;
    }
    m = vertical_fall(m, room, p->height + HEAD_CLEARANCE);
    p->altitude = m.altitude;
    p->climb = m.climb;
    p->glide = MAX(MIN(m.glide, highest_eye - m.altitude - p->height), LYING - p->height);
    p->now.eye_height = p->altitude + p->height + p->glide;
}

// The feet drop first, and the eye sinks after them.
void player_collapse(player *p, height_range room) {
    p->altitude = MIN(p->altitude, MAX(p->altitude - JUMP_HEIGHT, room.floor));
    const fixed lower = p->now.eye_height - p->altitude - CROUCH_STEP / 2;
    const fixed headroom = room.ceiling - p->altitude - HEAD_CLEARANCE;
    p->height = MAX(MIN(MIN(lower, headroom), STANDING + JUMP_HEIGHT), LYING);
    p->glide = 0;
    p->now.eye_height = p->altitude + p->height;
}

static stance carry(stance s, const portal_transform *t) {
    return (stance){portal_carry(t, s.at), angle_wrap(s.heading + t->quarter_turns * QUARTER_TURN),
                    s.pitch, s.eye_height + t->rise};
}

void player_pass_portal(player *p, const world *w, const portal *entrance) {
    const portal_transform t = portal_transform_of(w, entrance, 0);
    const vec2 at = portal_carry_through(w, entrance, p->now.at);
    const vec2 behind = portal_carry_behind(w, entrance, p->before.at);
    p->before = carry(p->before, &t);
    p->now = carry(p->now, &t);
    p->before.at = behind;
    p->now.at = at;
    p->altitude += t.rise;
}

stance player_stance_with_lag(const player *p, const world *w, fixed lag) {
    const stance now = p->now;
    const stance before = p->before;
    const fixed turn = angle_wrap(before.heading - now.heading + HALF_TURN) - HALF_TURN;
    stance s = {{view_blend(now.at.x, before.at.x, lag), view_blend(now.at.y, before.at.y, lag)},
                angle_wrap(view_blend(now.heading, now.heading + turn, lag)),
                view_blend(now.pitch, before.pitch, lag),
                view_blend(now.eye_height, before.eye_height, lag)};
    if (!w->scene->heights) {
        return s;
    }
    // At this moment the player may not have come through a portal yet.
    const portal *exit = portal_at(w->scene, vec2_cell(s.at));
    if (exit) {
        const portal_transform back = portal_transform_of(w, exit, lag);
        const vec2 at = portal_carry_through(w, exit, s.at);
        s = carry(s, &back);
        s.at = at;
    }
    const cell c = vec2_cell(s.at);
    s.eye_height =
        MAX(MIN(s.eye_height, world_ceiling(w, c) - 1), world_floor_with_lag(w, c, lag) + 1);
    return s;
}

bool player_is_moving(const player *p) {
    return p->climb != 0 || p->glide != 0 || memcmp(&p->now, &p->before, sizeof p->now) != 0;
}
