// The gates and lifts that only a channel moves, and that will not wait for the player.
#pragma once

#include "game/state.h"

// Whether a gate is open that will shut by itself.
bool timed_gate_is_open(const cub_game *game);

// Whether there is such a gate, or such a lift is moving or about to.
bool mechanisms_are_busy(const cub_game *game);

// Whether this cell has one of them.
bool cell_is_timed(const cub_game *game, cell c);

// In ticks: enough for any lift of the scene to go and come back, and for any gate to shut.
uint32_t mechanisms_longest_wait(const cub_scene *scene);
