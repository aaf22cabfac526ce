// Finds the inputs that finish a game, for `cub3D solve`. docs/solving.md says how.
#pragma once

#include "cub3d.h"

// The most cells with a floor that one level may have.
enum { CUB_SOLVE_MAX_CELLS = 1000000 };

typedef struct cub_solve_progress {
    uint32_t level;    // from 1, as the game counts them
    const char *title; // of that level; it lasts as long as the campaign
    uint32_t attempt;  // at that level, from 1
} cub_solve_progress;

typedef struct cub_solve_options {
    // Called many times a second. Once it returns false, the search ends. It may be NULL.
    bool (*keep_going)(void *context, const cub_solve_progress *progress);
    void *context;
    // The game is known to be impossible, so search only enough to say what is in the way.
    bool is_hopeless;
} cub_solve_options;

// What ended the furthest try.
typedef enum cub_obstacle {
    CUB_OBSTACLE_NONE, // the game is finished, or the search was stopped before it met any
    CUB_OBSTACLE_NO_EXIT,
    CUB_OBSTACLE_NO_ENDING, // every exit leads back to a level that has been played
    CUB_OBSTACLE_WALLS,
    CUB_OBSTACLE_LOCKED_DOOR,
    CUB_OBSTACLE_GATE,
    CUB_OBSTACLE_TIMED_GATE, // it was opened, and shut again too soon
    CUB_OBSTACLE_LEDGE,
    CUB_OBSTACLE_LOW_CEILING,
    CUB_OBSTACLE_LIFT,
    CUB_OBSTACLE_ENEMY, // it killed the player
    CUB_OBSTACLE_HARMFUL_FLOOR,
    CUB_OBSTACLE_NO_AMMO,
    CUB_OBSTACLE_OUT_OF_REACH, // an enemy that must die
    CUB_OBSTACLE_STUCK,
    CUB_OBSTACLE_TOO_LARGE,
} cub_obstacle;

typedef struct cub_solution {
    bool is_finished;
    bool was_stopped; // by `keep_going`
    // One for each tick: to the end of the game, or else as far as the furthest try went.
    const cub_input *inputs;
    size_t ticks;

    cub_obstacle obstacle;
    int32_t x, y;   // its cell, in the level where the inputs end
    char character; // its tile
    char name[24];  // of the key or the channel that it needs, or that an enemy sends to
} cub_solution;

// Plays on from `game`, which it does not change. The same game always gives the same solution,
// unless the search is stopped. A game that is not finished is still CUB_OK. `report` may be NULL,
// and says why a later level could not be loaded. On failure `*solution` is NULL.
cub_status cub_solve(const cub_game *game, const cub_solve_options *options, cub_report *report,
                     cub_solution **solution);
// Accepts NULL.
void cub_solution_destroy(cub_solution *solution);
