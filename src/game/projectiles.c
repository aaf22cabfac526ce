#include "game/projectiles.h"

#include "base/macros.h"
#include "game/player/inventory.h"
#include "world/trace.h"

enum { HIT_DISTANCE = CELL * 3 / 10, LONGEST_FLIGHT = 30 * CUB_TICKS_PER_SECOND };

void missiles_launch(cub_game *game, const tile *owner, vec2 from, vec2 target) {
    const vec2 line = vec2_subtract(target, from);
    const fixed distance = vec2_length(line);
    const vec2 step =
        vec2_scale(line, owner->enemy.missile_speed / CUB_TICKS_PER_SECOND, MAX(distance, 1));
    for (size_t i = 0; i < MOST_MISSILES; i++) {
        if (!game->missiles[i].owner) {
            game->missiles[i] = (projectile){owner, from, step, 0};
            return;
        }
    }
}

void missiles_burst(cub_game *game, const tile *owner, vec2 at) {
    if (tile_attack(owner)->impact.frames) {
        game->bursts[game->bursts_begun++ % MOST_BURSTS] = (projectile){.owner = owner, .at = at};
    }
}

// Returns false when its flight is over.
static bool fly(cub_game *game, projectile *m) {
    if (trace(&game->doors.world, m->at, m->step) < CELL) {
        missiles_burst(game, m->owner, vec2_subtract(m->at, m->step));
        return false;
    }
    m->at = vec2_add(m->at, m->step);
    if (vec2_is_within(m->at, game->player.now.at, HIT_DISTANCE)) {
        inventory_take_damage(game, tile_attack(m->owner)->damage,
                              vec2_subtract(m->at, vec2_scale(m->step, 16, 1)));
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
