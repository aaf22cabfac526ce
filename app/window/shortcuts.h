// The keys that work the window and not the game: the map, its zoom, and the function keys.
#pragma once

#include "screenshot.h"
#include "window/captions.h"
#include "window/screen.h"

typedef struct shortcuts {
    screen *screen;
    captions *captions;
    screenshot latest;
} shortcuts;

// True if the event was one of these, after which the window needs a new frame.
bool shortcuts_handle(shortcuts *s, const SDL_Event *event, const cub_game *game);
