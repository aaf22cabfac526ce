// Turns the keyboard into the game's input. Keys are bound by where they are, not by what is
// printed on them, so that W, A, S and D make the same shape on every layout.
#pragma once

#include "cub3d.h"

#include <SDL.h>

typedef struct controls {
    uint32_t tapped; // pressed since the last tick, and perhaps released already
} controls;

void controls_press(controls *c, SDL_Scancode key);

// Whether the next tick would have anything to do.
bool controls_active(const controls *c);

// The input for one tick.
cub_input controls_take(controls *c);
