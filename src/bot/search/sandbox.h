// All that the search of one level works with: the game being played, its inputs so far, the
// navigation graph, and room for searches and trials.
#pragma once

#include "bot/control/pilot.h"
#include "bot/input_log.h"

// Where the play was at some moment. All zeros is an empty one.
typedef struct checkpoint {
    cub_game *game;
    pilot pilot;
    size_t ticks;
} checkpoint;

// It must not move.
typedef struct sandbox {
    arena memory;
    watchdog *watch;
    navigator nav;
    cost_field to_goal, to_supply, from_player, to_player;

    cub_game *game;
    pilot pilot;
    input_log log; // since the level began

    cub_game *scratch; // for trials, which may leave anything in it
    checkpoint before_detour;
} sandbox;

// False if memory runs out, or the watchdog stops it. Close it even then; all zeros will do too.
bool sandbox_open(sandbox *w, const cub_game *start, watchdog *watch);
void sandbox_close(sandbox *w);

// Whether there is memory and time to go on.
bool sandbox_can_continue(sandbox *w);

// Whether the player stands on a floor. In the air, the cell below says nothing about what can be
// reached.
bool sandbox_is_steady(const sandbox *w);

// Plays a tick, and logs it.
void sandbox_step(sandbox *w, cub_input input);

// The checkpoint's game is made if it has none, and the caller frees it.
void sandbox_save(sandbox *w, checkpoint *c);
// The checkpoint must be an earlier moment of the logged play.
void sandbox_restore(sandbox *w, const checkpoint *c);

static inline uint32_t sandbox_player_node(const sandbox *w) {
    return traversal_player_node(&w->nav, w->game);
}
