// Moves through a menu with a gamepad. A stick acts as the direction pad, and both repeat while
// they are held, as a key does.
#pragma once

#include "player/input/control_event.h"

typedef struct pad_navigation {
    Sint16 axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT];
    cub_control sticks[2]; // the direction in which each is pushed
    cub_control held;      // the one that repeats
    uint64_t repeat_time;
} pad_navigation;

// Give it every event, in a menu or not, so that a stick that was pushed already moves nothing.
// Returns the direction in which a stick has just been pushed, or CUB_NO_CONTROL.
cub_control pad_navigation_follow(pad_navigation *n, const SDL_Event *event, control_event press,
                                  uint64_t now);

// The direction that is due to repeat, or CUB_NO_CONTROL.
cub_control pad_navigation_repeat(pad_navigation *n, uint64_t now);
