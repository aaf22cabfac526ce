// Mouse look. A click captures the pointer, and SDL then reports how far the mouse moves.
//
// Virtual machines and remote desktops may have no such motion to give, and report absolute
// positions, which spin the view. There the pointer stays free and is followed: the view turns
// by the difference between two positions. We never warp the pointer ourselves, so
// nothing depends on its going where it was sent.
#pragma once

#include "cub3d.h"

#include <SDL.h>

typedef struct mouse_look {
    bool follows; // it never tries to capture the pointer
    bool is_looking;
    bool is_trusted;           // its motion has been seen to be real
    unsigned absolute_motions; // motions until then that looked like absolute positions
    int64_t turn, look;        // not yet given to a tick, in the units of cub_input
} mouse_look;

void mouse_look_capture(mouse_look *m);
void mouse_look_release(mouse_look *m);

void mouse_look_move(mouse_look *m, const SDL_MouseMotionEvent *motion, double sensitivity);

// Adds to a tick's input the motion since the tick before.
void mouse_look_take(mouse_look *m, cub_input *input);
