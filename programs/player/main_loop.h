// The game's main loop: events, then ticks, then a frame. While nothing moves it sleeps, and wakes
// only to look for files that have been saved.
#pragma once

#include "player/app.h"

// Returns when the user quits or the session fails. If it is false, SDL_GetError says why.
bool loop_run(app *a);
