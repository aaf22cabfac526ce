#include "sim/missiles.h"

#include "base/macros.h"
#include "sim/goods.h"
#include "sim/trace.h"

enum { HIT_DISTANCE = CELL * 3 / 10, LONGEST_FLIGHT = 30 * CUB_TICKS_PER_SECOND };

void missiles_launch(cub_game *game, const tile *owner, spot from, spot target) {
    const spot line = spot_subtract(target, from);
    const fixed distance = spot_length(line);
    const spot step =
        spot_scale(line, owner->enemy.missile_speed / CUB_TICKS_PER_SECOND, MAX(distance, 1));
    for (size_t i = 0; i < MOST_MISSILES; i++) {
        if (!game->missiles[i].owner) {
            game->missiles[i] = (spark){owner, from, step, 0};
            return;
        }
    }
}

void missiles_burst(cub_game *game, const tile *owner, spot at) {
    if (tile_attack(owner)->impact.frames) {
        game->bursts[game->bursts_begun++ % MOST_BURSTS] = (spark){.owner = owner, .at = at};
    }
}

// Returns false when its flight is over.
static bool fly(cub_game *game, spark *m) {
    if (trace(&game->doors, m->at, m->step) < CELL) {
        missiles_burst(game, m->owner, spot_subtract(m->at, m->step));
        return false;
    }
    m->at = spot_add(m->at, m->step);
    if (spot_is_within(m->at, game->player.now.at, HIT_DISTANCE)) {
        goods_hurt(game, tile_attack(m->owner)->damage,
                   spot_subtract(m->at, spot_scale(m->step, 16, 1)));
        return false;
    }
    return ++m->age < LONGEST_FLIGHT;
}

void missiles_advance(cub_game *game) {
    for (size_t i = 0; i < MOST_MISSILES; i++) {
        if (game->missiles[i].owner && !fly(game, &game->missiles[i])) {
            game->missiles[i].owner = NULL;
        }
    }
    // All last equally long, so they end in the order they began.
    for (uint64_t i = game->bursts_ended; i < game->bursts_begun; i++) {
        game->bursts_ended += ++game->bursts[i % MOST_BURSTS].age == BURST_TICKS;
    }
}
