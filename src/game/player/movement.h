// How the player's body answers to input.
#pragma once

#include "game/doors.h"

// All that the camera needs.
typedef struct stance {
    vec2 at;
    fixed heading, pitch;
    fixed eye_height;
} stance;

typedef struct player {
    stance now, before; // after the latest tick, and after the one before it
    fixed height;       // of the eye above the feet, which crouching lowers
    fixed altitude;     // of the feet above the floor
    fixed climb;        // what the altitude gains in a tick
} player;

player player_at(pose p);

void player_turn(player *p, cub_input input);
void player_walk(player *p, const doors *all_doors, cub_input input);
void player_rise_and_fall(player *p, cub_input input);
void player_collapse(player *p);

bool player_is_moving(const player *p);
