// Turns the keyboard, the mouse and gamepads into the game's input, by the player's bindings. Keys
// are bound by where they are, not by what is printed on them, so that W, A, S and D make the same
// shape on every layout.
#pragma once

#include "player/input/control_event.h"
#include "player/input/mouse_look.h"

// A bit for each cub_action.
typedef uint64_t action_set;

typedef struct controls {
    const cub_settings *settings;
    mouse_look mouse;
    action_set tapped;       // pressed since the last tick, and perhaps released already
    action_set last_actions; // of the last tick
    uint32_t clicked;        // a bit for each button that is held on the mouse
    int notches;             // of the wheel, upwards, that no tick has had yet
    bool was_looking;        // before the pause
    cub_control spent;       // it closed a menu, and does nothing more until it is pressed again
} controls;

// Ignores an event that is not the game's.
void controls_handle(controls *c, const SDL_Event *event, control_event press);

// A pause frees the pointer, and drops whatever no tick has had yet.
void controls_pause(controls *c, bool paused);

// Whether the next tick would have anything to do.
bool controls_active(const controls *c);

// The input for one tick.
cub_input controls_take(controls *c);
