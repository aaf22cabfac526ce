// Writes a finished level as the text of its .cub file.
#pragma once

#include "generate/game/level_map.h"
#include "generate/game/population.h"

typedef struct level_heading {
    level_place place;
    const char *title, *hint;
    const story *tale;
    const char *command;       // the one that makes this game
    const char *legend, *next; // paths. The last level has no `next`
} level_heading;

void level_text_write(text *out, const level_map *map, const level_heading *heading);
