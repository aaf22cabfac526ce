// Mouse look. A click captures the pointer, and SDL then reports how far the mouse moves.
//
// Virtual machines and remote desktops may have no such motion to give, and report places in its
// stead, which would spin the view. There the pointer stays free and is followed: the view turns
// by the difference between one place and the next. We never warp the pointer ourselves, so
// nothing depends on its going where it was sent.
#pragma once

#include "player/window.h"

#include <SDL.h>

typedef struct pointer {
    mouse_options options;
    bool is_looking;
    bool is_trusted;    // its motion has been seen to be real
    unsigned doubts;    // motions until then that looked like places
    int64_t turn, look; // not yet given to a tick, in the units of cub_input
} pointer;

void pointer_capture(pointer *p);
void pointer_release(pointer *p);

void pointer_move(pointer *p, const SDL_MouseMotionEvent *motion);

// Adds to a tick's input the motion since the tick before.
void pointer_take(pointer *p, cub_input *input);
