#include "game/journal.h"

#include "base/macros.h"
#include "game/state_memory.h"

void journal_clear(cub_game *game) {
    game_clear_part(game, PART_JOURNAL);
    game_clear_part(game, PART_NOTES);
    game_clear_part(game, PART_SEEN);
}

void journal_add_note(cub_game *game, const tile *t) {
    uint32_t *count = &game->journal->note_count;
    for (uint32_t i = 0; i < *count; i++) {
        if (strcmp(game_tile(game, game->notes[i])->says, t->says) == 0) {
            return;
        }
    }
    if (*count < TILE_COUNT) { // only a forged save could fill the list
        game->notes[(*count)++] = (uint8_t)game_character(game, t);
    }
}

void journal_mark_seen(cub_game *game, cell c) {
    const uint32_t bit = seen_bit(&game->scene->grid, c);
    game->seen[bit / 32] |= UINT32_C(1) << bit % 32;
    journal_state *j = game->journal;
    const bool is_first = j->seen_until.x == 0;
    j->seen_from = is_first ? c : (cell){MIN(j->seen_from.x, c.x), MIN(j->seen_from.y, c.y)};
    j->seen_until = (cell){MAX(j->seen_until.x, c.x + 1), MAX(j->seen_until.y, c.y + 1)};
}

void journal_carry_over(cub_game *game, const cub_game *old, cell shift) {
    const journal_state *j = old->journal;
    for (uint32_t i = 0; i < j->note_count; i++) {
        const tile *t = game_tile(game, old->notes[i]);
        if (t->says) {
            journal_add_note(game, t);
        }
    }
    for (int32_t y = j->seen_from.y; y < j->seen_until.y; y++) {
        for (int32_t x = j->seen_from.x; x < j->seen_until.x; x++) {
            if (journal_has_seen(old, (cell){x, y}) &&
                grid_contains(&game->scene->grid, (int64_t)x + shift.x, (int64_t)y + shift.y)) {
                journal_mark_seen(game, (cell){x + shift.x, y + shift.y});
            }
        }
    }
}
