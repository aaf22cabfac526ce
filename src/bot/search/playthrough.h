// The search of a whole game. It keeps each different way in which it has entered a level, and
// makes attempts at the most promising of those: a new one first, and earlier ones when that keeps
// failing.
#pragma once

#include "bot/input_log.h"
#include "bot/obstacle.h"

typedef struct playthrough_request {
    const cub_game *start;
    const cub_solve_options *options;
    cub_status (*travel)(cub_game *game, cub_report *report); // as cub_game_travel
    cub_report *report;
} playthrough_request;

// The solution's inputs are allocated in `storage`.
cub_status playthrough_run(const playthrough_request *request, arena *storage,
                           cub_solution *solution);
