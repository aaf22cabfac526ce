#include "game/totals.h"

#include "base/macros.h"

static uint32_t sum(uint32_t a, uint32_t b) {
    return a + MIN(b, UINT32_MAX - a);
}

static tally_count count_sum(tally_count a, tally_count b) {
    return (tally_count){sum(a.found, b.found), sum(a.of, b.of)};
}

level_tally tally_sum(const level_tally *a, const level_tally *b) {
    return (level_tally){count_sum(a->enemies, b->enemies), count_sum(a->items, b->items),
                         count_sum(a->secrets, b->secrets), a->ticks + b->ticks};
}

game_totals totals_of(const cub_game *game) {
    const game_state *s = game->state;
    const level_tally all = tally_sum(&s->earlier_tallies, &s->tally);
    return (game_totals){all.enemies, all.items, all.secrets, all.ticks, s->deaths};
}
