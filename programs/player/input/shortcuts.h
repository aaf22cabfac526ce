// The keys that work the window and not the game: the map, its zoom, and the function keys.
#pragma once

#include "player/screenshot.h"
#include "player/video/overlay.h"
#include "player/video/sdl_window.h"

typedef struct shortcuts {
    screen *screen;
    overlay_state *overlay;
    screenshot latest;
} shortcuts;

// True if the event was one of these, after which the window needs a new frame.
bool shortcuts_handle(shortcuts *s, const SDL_Event *event, const cub_game *game);
