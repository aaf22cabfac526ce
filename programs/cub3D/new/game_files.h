// Writes a new game's levels and legend: all of them or none, and never over another file.
#pragma once

#include "internal/generate.h"

// `path` is that of the first level. It ends in .cub, and gives the recipe its name. The rest of
// the recipe is valid. On success, this says what it wrote and what to do next.
bool game_files_write(const char *path, cub_game_recipe recipe);
