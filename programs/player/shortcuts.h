// The controls that work the window and not the game: the menu, the pause, the maps, quick saves
// and the function keys. Each call returns true if the press was one of its own.
#pragma once

#include "player/app.h"

// Those that work in the menu too.
bool shortcuts_anywhere(app *a, cub_control control);

// The caller then calls `app_refresh`.
bool shortcuts_in_play(app *a, control_event press);
