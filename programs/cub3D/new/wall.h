// The four textures of a new scene, coloured, lit and written as XPM that MiniLibX can read.
#pragma once

#include "cub3D/new/pattern.h"

#include <stddef.h>

enum { WALL_COUNT = 4, WALL_MOST_BYTES = 3 * PATTERN_SIDE * PATTERN_SIDE };

typedef struct wall {
    const char *element; // such as NO
    const char *name;    // such as north
    size_t size;
    char xpm[WALL_MOST_BYTES];
} wall;

void walls_make(wall walls[WALL_COUNT], uint32_t seed);
