// Gamepads, which may come and go during play. All that are plugged in work the one player.
//
// We keep no record of them. Each call asks SDL about those that are there now, so one that has
// been unplugged holds nothing down.
#pragma once

#include "cub3d.h"

#include <SDL.h>

// Starts looking for gamepads. If that fails there are simply none. SDL_Quit closes them.
void gamepad_start(void);

// Opens one that has been plugged in, or closes one that has gone. True if the event was either.
bool gamepad_plug(const SDL_Event *event);

bool gamepad_is_present(void);

// A trigger counts as a button that is held from this much travel on.
enum { GAMEPAD_TRIGGER_POINT = SDL_JOYSTICK_AXIS_MAX / 4 };

// `control` must be one of a gamepad's.
bool gamepad_is_held(cub_control control);

// What the sticks, as they are held now, ask of one tick.
cub_input gamepad_read_sticks(void);
