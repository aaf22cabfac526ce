// The calls of internal/solve.h.
#include "internal/solve.h"

#include "bot/search/playthrough.h"
#include "game/state.h"

typedef struct owned_solution {
    cub_solution solution; // first, so that a pointer to one is a pointer to the other
    arena memory;
} owned_solution;

cub_status cub_solve(const cub_game *game, const cub_solve_options *options, cub_report *report,
                     cub_solution **solution) {
    *solution = NULL;
    if (!game || game->state->phase != CUB_PHASE_PLAYING) {
        return CUB_BAD_ARGUMENT;
    }
    const cub_solve_options defaults = {0};
    const playthrough_request request = {game, options ? options : &defaults, cub_game_travel,
                                         report};
    arena memory = {.allocator = game->memory.allocator};
    owned_solution *made = arena_alloc(&memory, 1, sizeof *made);
    const cub_status status =
        made ? playthrough_run(&request, &memory, &made->solution) : CUB_NO_MEMORY;
    if (status != CUB_OK) {
        arena_release(&memory);
        return status;
    }
    made->memory = memory;
    *solution = &made->solution;
    return CUB_OK;
}

void cub_solution_destroy(cub_solution *solution) {
    if (solution) {
        arena_release(&((owned_solution *)solution)->memory);
    }
}
