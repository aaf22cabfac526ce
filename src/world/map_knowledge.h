// What a map shows of a game, beyond what a `view` has.
#pragma once

#include "world/hud_state.h"
#include "world/seen_cells.h"

typedef struct map_knowledge {
    const uint32_t *seen; // NULL if every cell is shown
    cell_box bounds;      // of the cells that are shown, and of the player's
    // The name of a key that lies in a cell, or NULL. No keys are shown if the function is NULL.
    const label *(*key_at)(const void *owner, cell c);
    const void *owner;
    tally tally; // of this level, so far
} map_knowledge;
