// The game's main loop: events, then ticks, then a frame. While nothing moves it sleeps.
#pragma once

#include "window/screen.h"

// Returns when the user quits. On failure SDL_GetError says why.
bool loop_run(screen *s, cub_game *game);
