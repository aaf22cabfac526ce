// What the player has seen and read in a level. It outlasts a death, and decides nothing.
#pragma once

#include "game/state.h"
#include "world/seen_cells.h"

void journal_clear(cub_game *game);

// Notes the words of a tile, unless the same words are noted already.
void journal_add_note(cub_game *game, const tile *t);

static inline bool journal_has_seen(const cub_game *game, cell c) {
    return seen_has(game->seen, &game->scene->grid, c);
}

// The cell must be on the map.
void journal_mark_seen(cub_game *game, cell c);

// Takes over what still applies from another version of the level, whose map has moved by `shift`.
void journal_carry_over(cub_game *game, const cub_game *old, cell shift);
