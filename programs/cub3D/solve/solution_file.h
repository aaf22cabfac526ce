// Writes a solution as a demo. It is played again to record it, so the demo is what is judged.
#pragma once

#include "common/files/output_file.h"
#include "common/game/loaded_game.h"
#include "internal/solve.h"

// Plays the inputs in `loaded`, which must be fresh, and finishes the file, which must be begun.
bool solution_file_write(output_file *file, loaded_game *loaded, const cub_solution *solution);

// The same in a new file, which replaces nothing: `wanted` if that name is free, and otherwise one
// such as NAME.partial.demo. `chosen` gets its name.
bool solution_file_write_new(const char *wanted, loaded_game *loaded, const cub_solution *solution,
                             char chosen[PATH_MAX]);
