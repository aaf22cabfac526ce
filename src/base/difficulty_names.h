// The names of the difficulties, as options, demos and saves spell them.
#pragma once

#include "cub3d.h"

enum { DIFFICULTY_COUNT = CUB_DIFFICULTY_HARD + 1 };

// NULL follows the last.
extern const char *const difficulty_names[DIFFICULTY_COUNT + 1];
