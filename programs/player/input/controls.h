// Turns the keyboard, the mouse and gamepads into the game's input. Keys are bound by where they
// are, not by what is printed on them, so that W, A, S and D make the same shape on every layout.
#pragma once

#include "player/input/mouse_look.h"

typedef struct controls {
    mouse_look mouse;
    uint32_t tapped;       // pressed since the last tick, and perhaps released already
    uint32_t clicked;      // held on the mouse
    uint32_t last_buttons; // to the last tick
    int notches;           // of the wheel, upwards, that no tick has had yet
    bool was_looking;      // before the pause
} controls;

// Ignores an event that is not the game's.
void controls_handle(controls *c, const SDL_Event *event);

// A pause frees the pointer, and drops whatever no tick has had yet.
void controls_pause(controls *c, bool paused);

// Whether the next tick would have anything to do.
bool controls_active(const controls *c);

// The input for one tick.
cub_input controls_take(controls *c);
