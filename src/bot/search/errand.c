#include "bot/search/errand.h"

#include "base/hash.h"
#include "bot/control/lookahead.h"
#include "bot/search/improvise.h"
#include "bot/search/supplies.h"
#include "bot/search/vantage.h"

enum {
    SECOND = CUB_TICKS_PER_SECOND,
    TICKS_BETWEEN_PLANS = 2 * TICKS_PER_MANOEUVRE,
    TICKS_UNTIL_IMPATIENT = 3 * SECOND,
    TICKS_UNTIL_STUCK = 10 * SECOND,
    SPARE_WAIT = 3 * SECOND,
    LONGEST_LEVEL = 4 * 3600 * SECOND,
    MOST_SETBACKS = 8,
    SETBACK = 15 * COST_OF_CELL,
};

// The way to one goal, which is the errand's own or that of a detour.
typedef struct leg {
    orders orders;
    cost_field *field;
    uint32_t radius; // of the field
    lookahead lookahead;

    // What the field was made for.
    bool has_plan;
    uint32_t signature;
    cell quarry_at;
    fixed reach;

    uint32_t least_cost;                  // to go, so far
    uint32_t stalled_ticks, waited_ticks; // since the latest progress
    uint32_t setbacks;
    bool is_done;
    obstacle failure;
} leg;

static leg leg_begin(sandbox *w, const goal *g, const tactics *plan, cost_field *field) {
    w->pilot.idle_ticks = 0;
    w->pilot.has_made_noise = false;
    return (leg){{*g, {&w->nav, field, false}, *plan, false},
                 field,
                 UNREACHED,
                 {.scratch = w->scratch},
                 .least_cost = UNREACHED};
}

static bool is_over(const leg *l) {
    return l->is_done || l->failure.kind;
}

static bool has_deadline(const sandbox *w, const cost_field *field) {
    const nav_graph *g = &w->nav.graph;
    const nav_edge *e =
        mechanisms_are_busy(w->game) ? cost_field_next(field, g, sandbox_player_node(w)) : NULL;
    while (e && !cell_is_timed(w->game, g->cells[e->from]) &&
           !cell_is_timed(w->game, g->cells[e->onto])) {
        e = cost_field_next(field, g, e->to);
    }
    return e != NULL;
}

// What the old route runs into, now that there is no new one.
static obstacle find_blockage(const sandbox *w, const leg *l) {
    const nav_graph *g = &w->nav.graph;
    const uint32_t here = sandbox_player_node(w);
    const nav_edge *e = l->has_plan ? cost_field_next(l->field, g, here) : NULL;
    for (; e; e = cost_field_next(l->field, g, e->to)) {
        const obstacle found = traversal_obstacle(&w->nav, w->game, e);
        if (found.kind) {
            return found;
        }
    }
    return (obstacle){CUB_OBSTACLE_STUCK, g->cells[here]};
}

static void plan(sandbox *w, leg *l) {
    const goal *g = &l->orders.goal;
    const uint32_t here = sandbox_player_node(w);
    const uint32_t signature = traversal_signature(&w->nav, w->game);
    const bool is_hunt = g->kind == GOAL_KILL;
    const cell quarry_at = is_hunt ? vec2_cell(w->game->enemies[g->index].at) : g->at;
    const fixed reach = is_hunt ? combat_reach(w->game) : 0;
    if (!l->has_plan || signature != l->signature || !cell_equals(quarry_at, l->quarry_at) ||
        reach != l->reach || cost_field_at(l->field, here) == UNREACHED) {
        const obstacle blockage = find_blockage(w, l);
        const uint32_t cost_before = l->has_plan ? cost_field_at(l->field, here) : UNREACHED;
        cost_field_clear(l->field);
        if (is_hunt) {
            cost_field_search_from(&w->from_player, here, &w->nav, w->game, SEARCH_OUTWARDS,
                                   UNREACHED);
            vantage_add_firing_places(w, g->index, l->orders.tactics.closes_in, l->field);
        } else {
            cost_field_add_source(l->field, g->node, 0);
        }
        cost_field_search(l->field, &w->nav, w->game, SEARCH_INWARDS, l->radius);
        const uint32_t cost = cost_field_at(l->field, here);
        l->failure = cost == UNREACHED ? blockage : l->failure;
        // A longer route is no sign that the player has stalled.
        if (cost > cost_before && l->least_cost != UNREACHED) {
            l->least_cost += cost - cost_before;
        }
        l->has_plan = true;
        l->signature = signature;
        l->quarry_at = quarry_at;
        l->reach = reach;
        w->pilot.follower.has_waypoint = false;
    }
    // A gate may also be what the player must shoot through, or come back through.
    const bool has_far_to_go = is_hunt && cost_field_at(l->field, here) > COST_OF_CELL;
    const bool rushes = l->orders.tactics.aggression == FIGHT_IF_NEEDED && !is_hunt;
    l->orders.route.is_hurried = has_deadline(w, l->field) ||
                                 (has_far_to_go && timed_gate_is_open(w->game)) ||
                                 (rushes && mechanisms_are_busy(w->game));
}

static obstacle explain_stall(const sandbox *w, const leg *l) {
    const cub_game *game = w->game;
    const goal *g = &l->orders.goal;
    const uint32_t blocker = pilot_blocker(&w->pilot, &l->orders, game);
    const uint32_t foe = blocker == NO_ENEMY && g->kind == GOAL_KILL ? g->index : blocker;
    if (foe == NO_ENEMY) {
        return (obstacle){CUB_OBSTACLE_STUCK, vec2_cell(player_position(game))};
    }
    return (obstacle){combat_reach(game) == 0 ? CUB_OBSTACLE_NO_AMMO : CUB_OBSTACLE_OUT_OF_REACH,
                      game->scene->enemies.cells[foe]};
}

// The plan was too hopeful about the next move.
static void mark_failed_move(sandbox *w, const leg *l) {
    const uint32_t here = sandbox_player_node(w);
    if (cost_field_next(l->field, &w->nav.graph, here)) {
        nav_edge *e = &w->nav.graph.edges[l->field->edges[here]];
        w->nav.failed_moves += !e->has_failed;
        e->has_failed = true;
    }
}

static bool has_stalled(const sandbox *w, const leg *l) {
    return l->stalled_ticks > TICKS_UNTIL_STUCK || w->log.count > LONGEST_LEVEL ||
           (l->waited_ticks > SPARE_WAIT &&
            l->waited_ticks - SPARE_WAIT > mechanisms_longest_wait(w->game->scene));
}

// Returns whether something happened that may change the route.
static bool read_events(const cub_game *game, leg *l) {
    bool has_changed = false;
    for (const event *e = game->events; e < game->events + game->event_count; e++) {
        has_changed |= e->kind == CUB_EVENT_PULSE;
        if (e->kind == CUB_EVENT_ENEMY_HIT && e->amount > 0) {
            l->stalled_ticks = 0;
        } else if (e->kind == CUB_EVENT_ENEMY_DEATH) {
            l->has_plan &= game_tile(game, e->tile)->enemy.speed > 0;
            l->least_cost = UNREACHED;
            has_changed = true;
        } else if (e->kind == CUB_EVENT_PLAYER_DEATH) {
            l->failure =
                game_tile(game, e->tile)->kind == TILE_ENEMY
                    ? (obstacle){CUB_OBSTACLE_ENEMY, game->scene->enemies.cells[e->index]}
                    : (obstacle){CUB_OBSTACLE_HARMFUL_FLOOR, vec2_cell(player_position(game))};
        }
    }
    return has_changed;
}

static void watch_progress(const sandbox *w, leg *l) {
    const uint32_t cost = cost_field_at(l->field, sandbox_player_node(w));
    const bool is_leaping = w->pilot.follower.leap.phase != LEAP_NONE;
    if (cost < l->least_cost && !is_leaping) {
        l->least_cost = cost;
        l->stalled_ticks = l->waited_ticks = 0;
    } else if (cost != UNREACHED && !is_leaping && cost > (uint64_t)l->least_cost + SETBACK &&
               l->setbacks < MOST_SETBACKS) {
        l->setbacks++;
        l->least_cost = cost;
    }
    l->waited_ticks += w->pilot.follower.is_waiting;
    l->stalled_ticks += !w->pilot.follower.is_waiting;
}

// Plays until it is time to plan again.
static void advance(sandbox *w, leg *l) {
    manoeuvre m = MANOEUVRE_USUAL;
    bool is_due = false;
    bool has_reached = pilot_has_reached(&l->orders.goal, w->game) &&
                       l->orders.goal.kind != GOAL_SWITCH && l->orders.goal.kind != GOAL_PLATE;
    for (uint32_t tick = 0; !is_over(l) && !(is_due && sandbox_is_steady(w)); tick++) {
        if (tick % TICKS_PER_MANOEUVRE == 0) {
            l->lookahead.is_impatient = l->stalled_ticks > TICKS_UNTIL_IMPATIENT;
            m = has_reached ? MANOEUVRE_USUAL
                            : lookahead_choose(&l->lookahead, &w->pilot, &l->orders, w->game);
        }
        sandbox_step(w, pilot_input(&w->pilot, &l->orders, w->game, m));
        is_due |= read_events(w->game, l) || tick + 1 >= TICKS_BETWEEN_PLANS;
        has_reached |= pilot_has_reached(&l->orders.goal, w->game);
        const uint32_t phase = w->game->state->phase;
        l->is_done = phase == CUB_PHASE_PLAYING ? has_reached && sandbox_is_steady(w)
                                                : phase != CUB_PHASE_DEAD;
        watch_progress(w, l);
        if (tick > TICKS_UNTIL_STUCK) {
            break;
        }
    }
    if (!is_over(l) && (!sandbox_can_continue(w) || has_stalled(w, l))) {
        l->failure = explain_stall(w, l);
        mark_failed_move(w, l);
    }
}

static uint32_t vitality(const cub_game *game) {
    return game->state->inventory.health + game->state->inventory.armour;
}

// It is taken back if it fails, costs too much blood, or leaves no way to the goal.
static bool make_detour(sandbox *w, leg *main, const supply *s) {
    sandbox_save(w, &w->before_detour);
    if (w->memory.failed) {
        return false;
    }
    leg l = leg_begin(w, &s->goal, &main->orders.tactics, &w->to_supply);
    l.orders.is_urgent = s->is_urgent;
    l.radius = 2 * s->cost + 2 * SETBACK;
    for (plan(w, &l); !is_over(&l);) {
        advance(w, &l);
        if (!is_over(&l)) {
            plan(w, &l);
        }
    }
    leg resumed = *main;
    if (l.is_done && w->game->state->phase == CUB_PHASE_PLAYING &&
        vitality(w->game) + FULL_HEALTH / 4 >= vitality(w->before_detour.game)) {
        resumed.least_cost = UNREACHED;
        plan(w, &resumed);
        if (!resumed.failure.kind) {
            *main = resumed;
            w->pilot.follower.has_waypoint = false;
            return true;
        }
        main->has_plan = false;
    }
    sandbox_restore(w, &w->before_detour);
    return false;
}

obstacle errand_run(sandbox *w, const goal *g, const tactics *how) {
    leg l = leg_begin(w, g, how, &w->to_goal);
    shunned_items shunned = {0};
    // A short wait changes every meeting with an enemy that follows.
    const uint64_t delay = how->seed ? hash_number(HASH_START, how->seed) >> 59 : 0;
    for (uint64_t i = 0; i < delay && !mechanisms_are_busy(w->game) && !is_over(&l); i++) {
        sandbox_step(w, (cub_input){0});
        read_events(w->game, &l);
    }
    while (!is_over(&l)) {
        plan(w, &l);
        supply s;
        if (is_over(&l)) {
            break;
        }
        if (l.orders.route.is_hurried || g->kind == GOAL_WAIT || !sandbox_can_continue(w) ||
            !supplies_choose(w, &l.orders, &shunned, &s)) {
            advance(w, &l);
        } else if (!make_detour(w, &l, &s)) {
            shunned.indices[shunned.count++] = s.goal.index;
        }
    }
    if (l.is_done && g->kind == GOAL_IMPROVISE && w->game->state->phase == CUB_PHASE_PLAYING &&
        !improvise(w, g->at, how->seed)) {
        return (obstacle){CUB_OBSTACLE_STUCK, g->at};
    }
    return l.is_done ? (obstacle){0} : l.failure;
}
