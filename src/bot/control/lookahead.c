#include "bot/control/lookahead.h"

#include "base/hash.h"
#include "game/state_memory.h"
#include "game/step.h"

enum { HORIZON = 3 * TICKS_PER_MANOEUVRE + 5 };

// What a future is worth, in the units of a route's cost.
enum {
    LOSS_OF_DEATH = 10000000,
    LOSS_OF_ROUTE = 1000000, // the goal can no longer be reached
    LOSS_OF_POINT = 100,     // of health or armour
    LOSS_OF_CHANGE = 15,     // of manoeuvre, so that the player does not dither
    GAIN_OF_HIT = 30,
    SETBACK = 20 * COST_OF_CELL, // more than a dodge can lose, so the player has been pushed off
};

typedef struct forecast {
    int64_t loss;
    bool is_harmless, is_ruinous;
} forecast;

static int64_t vitality(const cub_game *game) {
    return (int64_t)game->state->inventory.health + game->state->inventory.armour;
}

static uint32_t count_hits(const cub_game *game) {
    uint32_t hits = 0;
    for (uint32_t i = 0; i < game->event_count; i++) {
        hits |= game->events[i].kind == CUB_EVENT_ENEMY_HIT;
    }
    return hits;
}

static uint32_t cost_to_go(const pilot *p, const orders *o, const cub_game *game) {
    const leap *l = &p->follower.leap;
    const uint32_t node = l->phase != LEAP_NONE ? nav_node(&o->route.nav->graph, l->from)
                                                : traversal_player_node(o->route.nav, game);
    return cost_field_at(o->route.field, node);
}

static forecast play_ahead(cub_game *copy, pilot p, const orders *o, const cub_game *game,
                           manoeuvre m, int ticks) {
    const uint32_t cost_before = cost_to_go(&p, o, game);
    int64_t damage = 0;
    int64_t hits = 0;
    game_copy(copy, game);
    orders then = *o;
    int tick = 0;
    for (; tick < HORIZON && copy->state->phase == CUB_PHASE_PLAYING; tick++) {
        const int64_t before = vitality(copy);
        game_step(copy, pilot_input(&p, &then, copy, tick < ticks ? m : MANOEUVRE_USUAL));
        damage += MAX(before - vitality(copy), 0);
        hits += count_hits(copy);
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

static bool is_quiet(const cub_game *game) {
    return game->state->awake_count == 0 && game->has_no_missiles;
}

manoeuvre lookahead_choose(lookahead *l, const pilot *p, const orders *o, const cub_game *game) {
    const manoeuvre before = l->latest;
    l->latest = MANOEUVRE_USUAL;
    if (game->scene->enemies.count == 0 || is_quiet(game) || p->follower.leap.phase != LEAP_NONE) {
        return l->latest;
    }
    const forecast usual = play_ahead(l->scratch, *p, o, game, MANOEUVRE_USUAL, 0);
    if (usual.is_harmless || ((l->is_impatient || o->route.is_hurried) && !usual.is_ruinous)) {
        return l->latest;
    }
    int64_t least = usual.loss;
    const uint64_t noise = hash_number(o->tactics.seed, game->state->tick);
    for (manoeuvre m = MANOEUVRE_USUAL + 1; m < MANOEUVRE_COUNT; m++) {
        const forecast f = play_ahead(l->scratch, *p, o, game, m, 2 * TICKS_PER_MANOEUVRE);
        const int64_t whim = o->tactics.seed ? (int64_t)(hash_number(noise, m) >> 58) : 0;
        const int64_t loss = f.loss + whim + (m == before ? 0 : LOSS_OF_CHANGE) +
                             (m == MANOEUVRE_JUMP ? LOSS_OF_POINT : 0);
        if (loss < least) {
            least = loss;
            l->latest = m;
        }
        if (f.is_harmless && m == before) {
            break;
        }
    }
    return l->latest;
}
