#include "game/projectiles.h"

#include "base/macros.h"
#include "game/enemies/sight.h"
#include "game/player/inventory.h"
#include "world/trace_3d.h"

enum { HIT_DISTANCE = CELL * 3 / 10, MISSILE_RADIUS = CELL / 10 };

// Under the sky, or over the void, a missile is lost outside these altitudes.
enum { LOWEST_FLIGHT = -CELL, HIGHEST_FLIGHT = HEIGHT_SKY / 2 };

// In a flat scene every missile flies level.
void missile_launch(cub_game *game, const enemy *shooter) {
    vec3 from = vec3_at(shooter->at, STANDING);
    vec3 to = vec3_at(player_position(game), STANDING);
    if (game->scene->heights) {
        from = sight_eye(game, shooter);
        to = sight_player_eye(game, sight_target(game, shooter));
    }
    const vec3 line = vec3_subtract(to, from);
    const fixed speed = enemy_tile(game, shooter)->enemy.missile_speed / CUB_TICKS_PER_SECOND;
    const fixed distance = vec3_length(line);
    const vec3 step = vec3_scale(line, speed, MAX(distance, 1));
    game->has_no_missiles = false;
    for (size_t i = 0; i < MAX_MISSILES; i++) {
        if (!game->missiles[i].shooter) {
            game->missiles[i] = (missile){shooter->at,
                                          vec3_xy(step),
                                          enemy_index(game, shooter) + 1,
                                          0,
                                          (int32_t)(from.z - STANDING),
                                          (int32_t)step.z};
            return;
        }
    }
}

// Only a forged save could fill the ring.
void impact_add(cub_game *game, const tile *owner, vec3 at) {
    if (game->state->impact_count < game->layout.lengths[PART_IMPACTS]) {
        *impact_at(game, game->state->impact_count) =
            (impact){vec3_xy(at), game_character(game, owner), 0, at.z - STANDING};
        game->state->impact_count++;
    }
}

static vec3 center_of(const missile *m) {
    return vec3_at(m->at, m->altitude + STANDING);
}

// These two return false if it has hit something, or is lost.
static bool move_level(cub_game *game, missile *m) {
    const world w = game_world(game);
    if (trace_fraction(&w, m->at, m->step) < CELL) {
        impact_add(game, missile_owner(game, m), vec3_at(vec2_subtract(m->at, m->step), STANDING));
        return false;
    }
    m->at = vec2_add(m->at, m->step);
    return true;
}

static bool move_with_heights(cub_game *game, missile *m) {
    const world w = game_world(game);
    const vec3 to = vec3_add(center_of(m), vec3_at(m->step, m->climb));
    const trace_3d_hit hit = world_trace_3d(&w, center_of(m), to, TRACE_DOORS);
    if (hit.kind != HIT_NOTHING) {
        impact_add(game, missile_owner(game, m), center_of(m));
        return false;
    }
    m->at = vec3_xy(hit.point);
    m->altitude = (int32_t)(hit.point.z - STANDING);
    m->step = portal_turn(&hit.carried, m->step);
    return !hit.left_map && m->altitude > LOWEST_FLIGHT && m->altitude < HIGHEST_FLIGHT;
}

// In a flat scene the player can neither duck under a missile nor jump over it.
static bool hits_player(const cub_game *game, const missile *m) {
    const collider body = player_collider(&game->state->player);
    const fixed above = center_of(m).z - body.feet;
    return vec2_is_within(m->at, body.at, HIT_DISTANCE) &&
           (!game->scene->heights ||
            (above >= -MISSILE_RADIUS && above <= body.height + MISSILE_RADIUS));
}

// Returns false when its flight is over.
static bool fly(cub_game *game, missile *m) {
    if (!(game->scene->heights ? move_with_heights(game, m) : move_level(game, m))) {
        return false;
    }
    if (hits_player(game, m)) {
        const vec2 from = vec2_subtract(m->at, vec2_scale(m->step, 16, 1));
        inventory_take_damage(game, blow_of_enemy(game, &game->enemies[m->shooter - 1], from));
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

static void advance_missiles(cub_game *game) {
    game->has_no_missiles = true;
    missile *const end = game->missiles + game->layout.lengths[PART_MISSILES];
    for (missile *m = game->missiles; m < end; m++) {
        if (m->shooter) {
            game->has_no_missiles = false;
            if (!fly(game, m)) {
                *m = (missile){0};
            }
        }
    }
}

void projectiles_advance(cub_game *game) {
    if (!game->has_no_missiles) {
        advance_missiles(game);
    }
    age_impacts(game);
}
