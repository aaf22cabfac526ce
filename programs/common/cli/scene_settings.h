// What the command line says about how scenes are read.
#pragma once

#include "cub3d.h"

typedef struct scene_choices {
    cub_scene_options options; // ready for the library
    cub_override *overrides;   // owns what `options` points to
    const char **legends;      // likewise
} scene_choices;
