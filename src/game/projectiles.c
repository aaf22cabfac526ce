#include "game/projectiles.h"

#include "base/macros.h"
#include "game/player/inventory.h"
#include "world/trace.h"

enum { HIT_DISTANCE = CELL * 3 / 10 };

void missile_launch(cub_game *game, const enemy *shooter, vec2 target) {
    const vec2 line = vec2_subtract(target, shooter->at);
    const fixed distance = vec2_length(line);
    const fixed speed = enemy_tile(game, shooter)->enemy.missile_speed / CUB_TICKS_PER_SECOND;
    const vec2 step = vec2_scale(line, speed, MAX(distance, 1));
    for (size_t i = 0; i < MAX_MISSILES; i++) {
        if (!game->missiles[i].shooter) {
            game->missiles[i] =
                (missile){shooter->at, step, enemy_index(game, shooter) + 1, .age = 0};
            return;
        }
    }
}

// Only a forged save could fill the ring.
void impact_add(cub_game *game, const tile *owner, vec2 at) {
    if (game->state->impact_count < game->layout.lengths[PART_IMPACTS]) {
        *impact_at(game, game->state->impact_count) =
            (impact){at, game_character(game, owner), .age = 0};
        game->state->impact_count++;
    }
}

// Returns false when its flight is over.
static bool fly(cub_game *game, missile *m) {
    const world w = game_world(game);
    if (trace_fraction(&w, m->at, m->step) < CELL) {
        impact_add(game, missile_owner(game, m), vec2_subtract(m->at, m->step));
        return false;
    }
    m->at = vec2_add(m->at, m->step);
    if (vec2_is_within(m->at, player_position(game), HIT_DISTANCE)) {
        inventory_take_damage(game, &game->enemies[m->shooter - 1],
                              vec2_subtract(m->at, vec2_scale(m->step, 16, 1)));
        return false;
    }
    return ++m->age < LONGEST_FLIGHT;
}

// All last equally long, so they end in the order they began.
static void age_impacts(cub_game *game) {
    game_state *s = game->state;
    for (uint32_t i = 0; i < s->impact_count; i++) {
        impact_at(game, i)->age++;
    }
    while (s->impact_count > 0 && impact_at(game, 0)->age >= IMPACT_TICKS) {
        *impact_at(game, 0) = (impact){0};
        s->first_impact = (uint32_t)(impact_at(game, 1) - game->impacts);
        s->impact_count--;
    }
}

void projectiles_advance(cub_game *game) {
    missile *const end = game->missiles + game->layout.lengths[PART_MISSILES];
    for (missile *m = game->missiles; m < end; m++) {
        if (m->shooter && !fly(game, m)) {
            *m = (missile){0};
        }
    }
    age_impacts(game);
}
