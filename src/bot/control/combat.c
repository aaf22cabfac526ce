#include "bot/control/combat.h"

#include <stdlib.h>

#include "bot/navigation/straight_line.h"
#include "game/enemies/enemy_lists.h"
#include "game/player/inventory.h"
#include "game/player/pellet.h"
#include "world/hitscan.h"

enum {
    NUMBERED_WEAPONS = 4,
    NEAR = 8 * CELL, // an enemy that is further off, and harmless from there, is let be
    FARTHEST_THREAT = 24 * CELL,
    LONGEST_FIGHT = 40 * CUB_TICKS_PER_SECOND, // with an enemy that need not die
    DEGREES_IN_RADIAN = 57,
};

static const tile *weapon_at(const cub_game *game, uint32_t slot) {
    const tile *t = inventory_weapon_named(game->scene, &game->weapons[slot]);
    return t && t->item.weapon.cost <= game->state->inventory.ammo ? t : NULL;
}

fixed combat_reach(const cub_game *game) {
    fixed longest = 0;
    for (uint32_t i = 0; i < game->state->inventory.weapon_count; i++) {
        const tile *t = weapon_at(game, i);
        longest = t && tile_attack(t)->damage > 0 ? MAX(longest, tile_attack(t)->range) : longest;
    }
    return longest;
}

bool combat_enemy_matters(const cub_game *game, const enemy *e) {
    const tile *t = enemy_tile(game, e);
    const tile *drop = game_tile(game, t->enemy.drops);
    return label_is_set(&t->sends) ||
           (drop && (label_is_set(&drop->item.gives.key) || tile_is_weapon(drop) ||
                     label_is_set(&drop->sends)));
}

static fixed target_radius(const cub_game *game, const enemy *e) {
    return HITSCAN_TARGET_RADIUS * MAX(enemy_tile(game, e)->size, CELL) / CELL;
}

// Tries its middle, and then each side, which may be all that shows past a corner.
static bool try_line(const cub_game *game, const enemy *e, vec2 at, fixed range,
                     line_of_fire *found) {
    const vec2 from = player_position(game);
    if (!vec2_is_within(at, from, range + BODY_RADIUS / 2)) {
        return false;
    }
    const vec2 line = vec2_subtract(at, from);
    found->distance = MAX(vec2_length(line), 1);
    const vec2 side =
        vec2_scale((vec2){-line.y, line.x}, target_radius(game, e) * 2 / 3, found->distance);
    const int tries = enemy_tile(game, e)->enemy.speed == 0 || e->ai_state == ASLEEP ? 3 : 1;
    for (int i = 0; i < tries; i++) {
        found->at = vec2_add(at, vec2_scale(side, i == 2 ? -1 : i, 1));
        found->heading = heading_of(vec2_subtract(found->at, from));
        if (pellet_trace(game, found->heading, range).target == e) {
            return true;
        }
    }
    return false;
}

bool combat_find_line(const cub_game *game, uint32_t index, fixed range, line_of_fire *found) {
    const enemy *e = &game->enemies[index];
    *found = (line_of_fire){.rise = e->altitude - player_altitude(game), .is_direct = true};
    if (try_line(game, e, e->at, range, found)) {
        return true;
    }
    const world w = game_world(game);
    const mechanisms *m = &game->scene->mechanisms;
    found->is_direct = false;
    for (uint32_t i = 0; i < m->portal_cells.count; i++) {
        const portal *p = &m->portals[i];
        const portal_transform t = portal_transform_of(&w, p, 0);
        if (vec2_is_within(vec2_cell_center(p->at), e->at, range + CELL) &&
            try_line(game, e, portal_carry(&t, e->at), range, found)) {
            found->rise += t.rise;
            return true;
        }
    }
    return false;
}

// What one shot would take from the enemy, in thousandths of a point.
static fixed harm_of(const cub_game *game, const weapon_def *w, const enemy *e, fixed distance) {
    const fixed width = 2 * target_radius(game, e) * DEGREES_IN_RADIAN * DEGREE / distance;
    const fixed share = w->spread > width ? width * 1000 / w->spread : 1000;
    return MIN((fixed)w->attack.damage * w->pellets * share, e->health * (fixed)1000);
}

// False if no weapon will do from any distance. `fight->weapon` is NULL if none will from here.
static bool choose_weapon(const cub_game *game, const tactics *plan, bool must_die,
                          engagement *fight) {
    const enemy *e = &game->enemies[fight->enemy];
    const bool is_thrifty = plan->aggression != FIGHT_ALL;
    bool any = false;
    fixed best = 0;
    fight->weapon = NULL;
    for (uint32_t i = 0; i < game->state->inventory.weapon_count; i++) {
        const tile *t = weapon_at(game, i);
        if (!t || tile_attack(t)->damage == 0 || (is_thrifty && !must_die && t->item.weapon.cost)) {
            continue;
        }
        const weapon_def *w = &t->item.weapon;
        const fixed ticks = ticks_in(w->attack.reload);
        if (!must_die &&
            e->health * ticks / ((fixed)w->attack.damage * w->pellets) > LONGEST_FIGHT) {
            continue;
        }
        any = true;
        // Ammunition is weighed against time. The weapon in hand is kept unless another is clearly
        // better.
        const fixed price = ticks + w->cost * (is_thrifty ? (fixed)2000 : 15);
        const fixed worth = harm_of(game, w, e, fight->line.distance) * 1000 / price *
                            (game_character(game, t) == game->state->weapon ? 5 : 4);
        if (worth > best && pellet_trace(game, fight->line.heading, w->attack.range).target == e) {
            best = worth;
            fight->weapon = t;
        }
    }
    return any;
}

static bool consider(const cub_game *game, const rules_of_engagement *rules, uint32_t index,
                     engagement *fight) {
    const enemy *e = &game->enemies[index];
    const bool must_die = index == rules->quarry || index == rules->blocker;
    const fixed its_range = e->ai_state == ASLEEP ? 0 : enemy_tile(game, e)->enemy.attack.range;
    const fixed range = must_die ? LONGEST_RANGE : CLAMP(its_range + CELL, NEAR, FARTHEST_THREAT);
    *fight = (engagement){.enemy = index};
    if (e->ai_state == DEAD || (!must_die && rules->tactics.aggression == FIGHT_IF_NEEDED) ||
        !combat_find_line(game, index, range, &fight->line) ||
        !choose_weapon(game, &rules->tactics, must_die, fight)) {
        return false;
    }
    if (rules->tactics.closes_in && fight->line.distance > CLOSE_RANGE &&
        (must_die || combat_enemy_matters(game, e))) {
        fight->weapon = NULL;
    }
    return fight->weapon ||
           (fight->line.is_direct && fight->line.distance < NEAR &&
            straight_line_is_open(
                game, player_position(game),
                vec2_add(e->at, vec2_from_heading(fight->line.heading, -CELL * 9 / 10))));
}

engagement combat_engage(const cub_game *game, const rules_of_engagement *rules, uint32_t current,
                         bool may_change) {
    engagement best = {.enemy = NO_ENEMY};
    engagement other;
    if (current != NO_ENEMY && consider(game, rules, current, &other)) {
        best = other;
    }
    if (!may_change || game->scene->enemies.count == 0) {
        return best;
    }
    enemy_search near = enemy_search_begin(game, vec2_box(player_position(game), NEAR));
    for (uint32_t i; enemy_search_next(&near, &i);) {
        const fixed to_beat = best.enemy == current ? best.line.distance / 2 : best.line.distance;
        const bool is_nearer = vec2_is_within(game->enemies[i].at, player_position(game), to_beat);
        if ((best.enemy == NO_ENEMY || is_nearer) && i != current &&
            consider(game, rules, i, &other)) {
            best = other;
        }
    }
    if (best.enemy == NO_ENEMY && rules->quarry != NO_ENEMY &&
        consider(game, rules, rules->quarry, &other)) {
        best = other;
    }
    return best;
}

// A button counts only in the tick that it goes down.
static uint32_t take_up(const cub_game *game, const tile *weapon) {
    uint32_t slot = 0;
    while (!label_equals(&game->weapons[slot], &weapon->item.gives.weapon)) {
        slot++;
    }
    const uint32_t button =
        slot < NUMBERED_WEAPONS ? (uint32_t)CUB_WEAPON_1 << slot : (uint32_t)CUB_NEXT_WEAPON;
    return button & ~game->state->held;
}

uint32_t combat_buttons(const cub_game *game, const engagement *fight, vec2 velocity, fixed turn) {
    if (!fight->weapon || game->state->reloading > 1) {
        return 0;
    }
    if (game_character(game, fight->weapon) != game->state->weapon) {
        return take_up(game, fight->weapon);
    }
    // The shot leaves after this tick's move, so it must hit from both ends of that.
    const enemy *e = &game->enemies[fight->enemy];
    const fixed heading = game->state->player.now.heading + turn;
    const vec2 line = vec2_subtract(fight->line.at, vec2_add(player_position(game), velocity));
    const fixed aside = vec2_dot(line, vec2_from_heading(heading + QUARTER_TURN, CELL));
    const fixed range = tile_attack(fight->weapon)->range;
    const fixed slack = target_radius(game, e) / (fight->weapon->item.weapon.spread > 0 ? 3 : 2);
    return llabs(aside) < slack && pellet_trace(game, heading, range).target == e ? CUB_FIRE : 0;
}

uint32_t combat_make_noise(const cub_game *game) {
    for (uint32_t i = 0; i < game->state->inventory.weapon_count; i++) {
        const tile *t = weapon_at(game, i);
        if (t && t->item.weapon.cost > 0) {
            return game_character(game, t) == game->state->weapon ? CUB_FIRE : take_up(game, t);
        }
    }
    return 0;
}
