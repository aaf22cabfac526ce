#include "bot/control/lookahead.h"

#include "base/hash.h"
#include "game/enemies/sight.h"
#include "game/state_memory.h"
#include "game/step.h"

// A manoeuvre is tried for the first part of the horizon, and the usual behaviour for the rest.
enum { MANOEUVRE_TICKS = 2 * TICKS_PER_MANOEUVRE, HORIZON = MANOEUVRE_TICKS + 20 };

// How much nearer an enemy and the player can get within the horizon.
enum { CLOSING_DISTANCE = 3 * CELL };

// What a future is worth, in the units of a route's cost.
enum {
    LOSS_OF_DEATH = 10000000,
    LOSS_OF_ROUTE = 1000000, // the goal can no longer be reached
    LOSS_OF_POINT = 100,     // of health or armour
    LOSS_OF_CHANGE = 15,     // of manoeuvre
    GAIN_OF_HIT = 30,
    MOST_GAIN = 4 * GAIN_OF_HIT, // as a rule
    SETBACK = 20 * COST_OF_CELL, // more than a dodge can lose, so the player has been pushed off
};

typedef struct forecast {
    int64_t loss;
    bool is_harmless, is_ruinous;
} forecast;

static int64_t vitality(const cub_game *game) {
    return (int64_t)game->state->inventory.health + game->state->inventory.armour;
}

static bool has_hit(const cub_game *game) {
    bool any = false;
    for (uint32_t i = 0; i < game->event_count; i++) {
        any |= game->events[i].kind == CUB_EVENT_ENEMY_HIT;
    }
    return any;
}

static uint32_t cost_to_go(const pilot *p, const orders *o, const cub_game *game) {
    const leap *l = &p->follower.leap;
    const uint32_t node = l->phase != LEAP_NONE ? nav_node(&o->route.nav->graph, l->from)
                                                : traversal_player_node(o->route.nav, game);
    return cost_field_at(o->route.field, node);
}

static forecast play_ahead(cub_game *copy, pilot p, const orders *o, const cub_game *game,
                           manoeuvre m, int64_t loss_to_beat) {
    const uint32_t cost_before = cost_to_go(&p, o, game);
    int64_t damage = 0;
    int64_t hits = 0;
    game_copy(copy, game);
    orders then = *o;
    int tick = 0;
    for (; tick < HORIZON && copy->state->phase == CUB_PHASE_PLAYING; tick++) {
        const int64_t before = vitality(copy);
        game_step(copy, pilot_input(&p, &then, copy, tick < MANOEUVRE_TICKS ? m : MANOEUVRE_USUAL));
        damage += MAX(before - vitality(copy), 0);
        hits += has_hit(copy);
        if (damage * LOSS_OF_POINT - MOST_GAIN > loss_to_beat) {
            return (forecast){.loss = damage * LOSS_OF_POINT};
        }
        // What follows the goal is not known, but a missile may be on its way.
        if (then.goal.kind != GOAL_WAIT && pilot_has_reached(&then.goal, copy)) {
            then.goal.kind = GOAL_WAIT;
        }
    }
    if (copy->state->phase == CUB_PHASE_DEAD) {
        return (forecast){LOSS_OF_DEATH - tick * LOSS_OF_POINT, .is_ruinous = true};
    }
    const bool is_over = then.goal.kind != o->goal.kind || copy->state->phase != CUB_PHASE_PLAYING;
    const uint32_t cost = is_over ? 0 : cost_to_go(&p, o, copy);
    const int64_t setback = cost == UNREACHED ? LOSS_OF_ROUTE : (int64_t)cost - cost_before;
    return (forecast){damage * LOSS_OF_POINT - hits * GAIN_OF_HIT +
                          (setback > SETBACK ? 4 * setback : MAX(setback, -SETBACK) / 4),
                      damage == 0 && setback <= SETBACK, cost == UNREACHED};
}

// An enemy must see the player, and then wind up, so one that does not is no danger yet.
static bool is_quiet(const cub_game *game) {
    bool is_threatened = !game->has_no_missiles;
    for (uint32_t i = 0; i < game->state->awake_count && !is_threatened; i++) {
        const enemy *e = &game->enemies[game->awake[i]];
        const fixed range = enemy_tile(game, e)->enemy.attack.range + CLOSING_DISTANCE;
        is_threatened =
            e->ai_state == ATTACKING || (e->sees_player && sight_target_is_within(game, e, range));
    }
    return !is_threatened;
}

// The one in use is tried first, so that the player does not dither.
static manoeuvre find_best(const lookahead *l, const pilot *p, const orders *o,
                           const cub_game *game, int64_t least) {
    const uint32_t others = MANOEUVRE_COUNT - 1;
    const uint32_t whim =
        o->tactics.seed ? (uint32_t)(hash_number(o->tactics.seed, game->state->tick) >> 40) : 0;
    manoeuvre best = MANOEUVRE_USUAL;
    for (uint32_t i = 0; i <= others; i++) {
        const manoeuvre m = i == 0 ? l->latest : (manoeuvre)(1 + (i - 1 + whim) % others);
        if (m == MANOEUVRE_USUAL || (i > 0 && m == l->latest)) {
            continue;
        }
        const forecast f = play_ahead(l->scratch, *p, o, game, m, least);
        const int64_t loss =
            f.loss + (i > 0 ? LOSS_OF_CHANGE : 0) + (m == MANOEUVRE_JUMP ? LOSS_OF_POINT : 0);
        if (loss < least) {
            least = loss;
            best = m;
            if (f.is_harmless) {
                break;
            }
        }
    }
    return best;
}

manoeuvre lookahead_choose(lookahead *l, const pilot *p, const orders *o, const cub_game *game) {
    manoeuvre chosen = MANOEUVRE_USUAL;
    if (game->state->tick >= l->safe_until && game->scene->enemies.count > 0 && !is_quiet(game) &&
        p->follower.leap.phase == LEAP_NONE) {
        const forecast usual = play_ahead(l->scratch, *p, o, game, MANOEUVRE_USUAL, INT64_MAX);
        if (usual.is_harmless) {
            l->safe_until = game->state->tick + MANOEUVRE_TICKS;
        } else if (usual.is_ruinous || !(l->is_impatient || o->route.is_hurried)) {
            chosen = find_best(l, p, o, game, usual.loss);
        }
    }
    l->latest = chosen;
    return chosen;
}
