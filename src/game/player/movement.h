// How the player's body moves in response to input.
#pragma once

#include "game/vertical_motion.h"

// A jump lasts half a second, and leaves the eye a quarter of a cell under the ceiling.
enum { JUMP_CLIMB = 15 * GRAVITY, JUMP_HEIGHT = 120 * GRAVITY };

// Heights of the eye above the feet.
enum { STANDING = CELL / 2, CROUCHING = CELL * 3 / 10, LYING = CELL / 10 };

// The distances that are covered in one tick.
enum {
    WALK_STEP = 3 * CELL / CUB_TICKS_PER_SECOND,
    RUN_STEP = 2 * WALK_STEP,
    CROUCHED_STEP = WALK_STEP / 2,
};

enum { MAX_PITCH = 35 * DEGREE };

// All that the camera needs.
typedef struct stance {
    vec2 at;
    fixed heading, pitch;
    fixed eye_height; // above height 0
} stance;

typedef struct player {
    stance now, before; // after the latest tick, and after the one before it
    fixed height;       // of the eye above the feet, which crouching lowers
    fixed altitude;     // of the feet above height 0
    fixed climb;        // what the altitude gains in a tick
    fixed glide;        // added to the eye's height, so that it follows a step smoothly
} player;

// On the floor of that cell, and crouching if its ceiling is low.
player player_at(const world *w, pose p);

void player_turn(player *p, cub_input input);
// It may leave the player in a portal's cell. `shove` is added to the step, up to the top speed.
void player_walk(player *p, const world *w, cub_input input, vec2 shove);
// `room` is where the player now is, and `was_on_floor` is from before the walk.
void player_rise_and_fall(player *p, cub_input input, height_range room, bool was_on_floor);
void player_collapse(player *p, height_range room);

// Takes the player from a portal's cell to the other end. The stance of the tick before goes too,
// so that frames between the two can be interpolated.
void player_pass_portal(player *p, const world *w, const portal *entrance);

// Where the camera is, `lag` millionths of a tick before the latest one.
stance player_stance_with_lag(const player *p, const world *w, fixed lag);

static inline collider player_collider(const player *p) {
    return (collider){p->now.at, p->altitude, MIN(p->height, STANDING) + HEAD_CLEARANCE};
}

bool player_is_moving(const player *p);
