#include "fight.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/macros.h"
#include "game/player/inventory.h"
#include "steer.h"
#include "world/trace.h"

enum {
    SIGHT = 16 * CELL,
    WIDTH_AT_ONE_CELL = 30 * DEGREE, // of an enemy, as the player sees it
    NUMBERED_WEAPONS = 4,
    TICKS_PER_DECISION = 20,
    TICKS_PER_SIDESTEP = 70,
    CELLS_AHEAD_PER_ONE_ASIDE = 40, // as finely as the keys can aim
    FAR = 6 * CELL,
};

static fixed distance_to(const cub_game *game, const enemy *e) {
    return vec2_length(vec2_subtract(e->at, player_position(game)));
}

const enemy *fight_choose_target(const cub_game *game) {
    const enemy *nearest = NULL;
    fixed limit = SIGHT;
    const world w = game_world(game);
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        const enemy *e = &game->enemies[i];
        if (e->ai_state != DEAD && vec2_is_within(e->at, player_position(game), limit) &&
            trace_is_clear(&w, player_position(game), e->at)) {
            nearest = e;
            limit = distance_to(game, e);
        }
    }
    return nearest;
}

static fixed width_of(const cub_game *game, const enemy *e) {
    return (fixed)WIDTH_AT_ONE_CELL * CELL / MAX(distance_to(game, e), CELL);
}

// The harm that an attack would do, weighed against the ammunition that it spends.
static fixed worth_of(const cub_game *game, const weapon_def *w, const enemy *target) {
    if (w->cost > game->state->inventory.ammo || w->attack.range < distance_to(game, target)) {
        return 0;
    }
    const fixed width = width_of(game, target);
    const fixed harm = (fixed)w->attack.damage * w->pellets * width / MAX(w->spread, width);
    return MIN(harm, target->health) * CELL / (w->cost + 3);
}

// Returns the best weapon, or NULL, and the button that takes it up.
static const tile *choose_weapon(const cub_game *game, const enemy *target, uint32_t *button) {
    const label_set all = player_weapons(game);
    const tile *best = NULL;
    fixed most = 0;
    for (uint32_t i = 0; i < all.count && i < NUMBERED_WEAPONS; i++) {
        const tile *weapon = inventory_weapon_named(game->scene, &all.items[i]);
        const fixed worth = weapon ? worth_of(game, &weapon->item.weapon, target) : 0;
        if (worth > most) {
            best = weapon;
            most = worth;
            *button = (uint32_t)CUB_WEAPON_1 << i;
        }
    }
    return best;
}

// It steps back from a blow, and weaves before a missile.
static uint32_t dodge(const cub_game *game, const enemy *target) {
    const attack_def *a = &enemy_tile(game, target)->enemy.attack;
    if (enemy_tile(game, target)->enemy.missile_speed > 0) {
        return game->state->tick / TICKS_PER_SIDESTEP % 2 ? CUB_LEFT : CUB_RIGHT;
    }
    return target->ai_state == ATTACKING && a->range < 2 * (fixed)CELL ? CUB_BACK : 0;
}

// At an enemy that only peeps round a corner, every shot might strike the wall.
static bool is_exposed(const cub_game *game, const enemy *target) {
    const vec2 from = player_position(game);
    const vec2 line = vec2_subtract(target->at, from);
    const vec2 aside = vec2_scale((vec2){-line.y, line.x}, 1, CELLS_AHEAD_PER_ONE_ASIDE);
    const world w = game_world(game);
    return trace_is_clear(&w, from, vec2_add(target->at, aside)) &&
           trace_is_clear(&w, from, vec2_subtract(target->at, aside));
}

bool fight_engage(bot *b, const cub_game *game, const enemy *target, uint32_t *buttons) {
    uint32_t take_up = 0;
    const tile *weapon = choose_weapon(game, target, &take_up);
    if (!weapon || !is_exposed(game, target)) {
        return false;
    }
    if (game->state->tick % TICKS_PER_DECISION == 0) {
        b->rng_state = hash_number(HASH_START, b->rng_state);
        b->aim_offset =
            (fixed)(b->rng_state >> 32) % (2 * b->skill->aim_error + 1) - b->skill->aim_error;
        b->is_dodging = (b->rng_state >> 16) % 100 < b->skill->dodge_percent;
    }
    const fixed angle = steer_angle_to(game, target->at) + b->aim_offset;
    *buttons = steer_key(angle) | (b->is_dodging ? dodge(game, target) : 0);
    // An enemy that strikes from afar will not come to be shot.
    if (distance_to(game, target) > FAR && enemy_tile(game, target)->enemy.attack.range > FAR) {
        *buttons |= CUB_FORWARD;
    }
    if (weapon != game_tile(game, game->state->weapon)) {
        *buttons |= take_up & ~game->state->held;
    } else if (llabs(angle) <= width_of(game, target) / 2) {
        *buttons |= CUB_FIRE;
    }
    return true;
}
