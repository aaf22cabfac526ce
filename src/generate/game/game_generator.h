// Generates a whole game from a seed, as the text of its files.
//
// It invents a story and chooses a theme for each level. A level then takes four steps: mission.c
// plans its rooms and locks, layout.c builds them, population.c fills them, and level_text.c
// writes the result.
#pragma once

#include "base/arena.h"
#include "internal/generate.h"

// What `out` points to lasts as long as `storage`.
cub_status game_generator_run(arena *storage, const cub_game_recipe *recipe,
                              cub_generated_game *out);
