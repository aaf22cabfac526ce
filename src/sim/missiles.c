#include "sim/missiles.h"

#include "base/macros.h"
#include "sim/goods.h"
#include "sim/trace.h"

enum { HIT_DISTANCE = CELL * 3 / 10, LONGEST_FLIGHT = 30 * CUB_TICKS_PER_SECOND };

void missiles_launch(cub_game *game, const attack *kind, spot from, spot target) {
    const spot line = spot_subtract(target, from);
    const fixed distance = spot_length(line);
    const spot step =
        spot_scale(line, kind->missile_speed / CUB_TICKS_PER_SECOND, MAX(distance, 1));
    for (size_t i = 0; i < MOST_MISSILES; i++) {
        if (!game->missiles[i].attack) {
            game->missiles[i] = (spark){kind, from, step, 0};
            return;
        }
    }
}

void missiles_burst(cub_game *game, const attack *kind, spot at) {
    if (kind->impact.frames) {
        game->bursts[game->bursts_begun++ % MOST_BURSTS] = (spark){.attack = kind, .at = at};
    }
}

// Returns false when its flight is over.
static bool fly(cub_game *game, spark *m) {
    if (trace(&game->doors, m->at, m->step) < CELL) {
        missiles_burst(game, m->attack, spot_subtract(m->at, m->step));
        return false;
    }
    m->at = spot_add(m->at, m->step);
    if (spot_is_within(m->at, game->player.now.at, HIT_DISTANCE)) {
        goods_hurt(game, m->attack->damage, spot_subtract(m->at, spot_scale(m->step, 16, 1)));
        return false;
    }
    return ++m->age < LONGEST_FLIGHT;
}

void missiles_advance(cub_game *game) {
    for (size_t i = 0; i < MOST_MISSILES; i++) {
        if (game->missiles[i].attack && !fly(game, &game->missiles[i])) {
            game->missiles[i].attack = NULL;
        }
    }
    // All last equally long, so they end in the order they began.
    for (uint64_t i = game->bursts_ended; i < game->bursts_begun; i++) {
        game->bursts_ended += ++game->bursts[i % MOST_BURSTS].age == BURST_TICKS;
    }
}
