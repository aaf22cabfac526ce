// Sends each of SDL's events where it belongs: to the window, the menu or the game.
#pragma once

#include "player/app.h"

// Handles all that are waiting, and a direction that is held on a gamepad in the menu.
void events_handle(app *a);
