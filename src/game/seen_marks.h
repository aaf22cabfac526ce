// Marks a cell as seen, and with it what a tidy map needs. A floor brings the walls round it, since
// rays that graze a wall would miss some of its cells, and any speckles beside it.
#pragma once

#include "game/journal.h"

void seen_marks_add_new(cub_game *game, cell c);

// The cell must be on the map.
static inline void seen_marks_add(cub_game *game, cell c) {
    if (!journal_has_seen(game, c)) {
        seen_marks_add_new(game, c);
    }
}
