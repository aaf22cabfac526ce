// Saves a frame in the working directory, under a name that no file has.
#pragma once

#include "cub3d.h"

typedef struct screenshot {
    unsigned number; // of the latest, from which the search for a name goes on
    char name[sizeof "cub3D-4294967295.png"];
} screenshot;

bool screenshot_take(screenshot *latest, const cub_game *game, cub_renderer_options options,
                     cub_draw_options draw);
