// Says how far a search got, and what stopped it.
#pragma once

#include "internal/solve.h"

// Begins with `Error`. `game` is at the end of the solution's inputs. `interruption` says why the
// search was stopped, if it was.
void failure_report(const cub_solution *solution, const cub_game *game, const char *interruption);
