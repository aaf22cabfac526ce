#include "bot/control/pilot.h"

#include <stdlib.h>

#include "bot/navigation/straight_line.h"
#include "game/enemies/enemy_lists.h"
#include "game/enemies/spatial_hash.h"

enum {
    TICKS_BETWEEN_LOOKS = 6,
    BLOCKER_LOOKAHEAD = 6, // nodes
    DODGE_STEP = RUN_STEP * 7 / 10,
    DODGE_MARGIN = CELL / 4,
    TICKS_BEFORE_NOISE = CUB_TICKS_PER_SECOND / 2,
    AIM_LEAD = 3, // ticks, since the view lags behind a moving target
    STEEPEST_PITCH = 25 * DEGREE,
};

static bool has_sent(const cub_game *game, cell c) {
    for (const event *e = game->events; e < game->events + game->event_count; e++) {
        if (e->kind == CUB_EVENT_PULSE && game_tile(game, e->tile) == tile_at(game->scene, c)) {
            return true;
        }
    }
    return false;
}

bool pilot_has_reached(const goal *g, const cub_game *game) {
    const world w = game_world(game);
    switch (g->kind) {
    case GOAL_ITEM:
        return game->is_taken[g->index];
    case GOAL_KILL:
        return game->enemies[g->index].ai_state == DEAD;
    case GOAL_SWITCH:
        return has_sent(game, g->at);
    case GOAL_PLATE:
        return has_sent(game, g->at) && (tile_is_teleporter(tile_at(game->scene, g->at)) ||
                                         cell_equals(vec2_cell(player_position(game)), g->at));
    case GOAL_VISIT:
    case GOAL_IMPROVISE:
        return vec2_is_within(player_position(game), g->point, CELL / 10) &&
               player_is_on_floor(&w, &game->state->player);
    case GOAL_WAIT:
        return !mechanisms_are_busy(game);
    default:
        return game->state->phase == CUB_PHASE_LEAVING || game->state->phase == CUB_PHASE_FINISHED;
    }
}

static uint32_t nearest_awake(const cub_game *game, fixed limit) {
    uint32_t nearest = NO_ENEMY;
    for (uint32_t i = 0; i < game->state->awake_count; i++) {
        const enemy *e = &game->enemies[game->awake[i]];
        if (e->sees_player && vec2_is_within(e->at, player_position(game), limit)) {
            nearest = game->awake[i];
            limit = vec2_length(vec2_subtract(e->at, player_position(game)));
        }
    }
    return nearest;
}

uint32_t pilot_blocker(const pilot *p, const orders *o, const cub_game *game) {
    const nav_graph *g = &o->route.nav->graph;
    uint32_t node = traversal_player_node(o->route.nav, game);
    for (int i = 0; i < BLOCKER_LOOKAHEAD; i++) {
        const enemy *rooted = traversal_rooted_enemy(game, g->cells[node]);
        const nav_edge *e = cost_field_next(o->route.field, g, node);
        if (rooted) {
            return enemy_index(game, rooted);
        }
        node = e ? e->to : node;
    }
    const uint32_t touching = nearest_awake(game, SEPARATION + CELL / 4);
    const bool is_held_up = p->follower.blocked_ticks > 2 || p->target == touching;
    return is_held_up ? touching : NO_ENEMY;
}

// At the end of the route.
static intent finish(pilot *p, const orders *o, const cub_game *game, intent wish) {
    const goal *g = &o->goal;
    const player *body = &game->state->player;
    p->idle_ticks++;
    if (g->kind == GOAL_KILL) {
        const enemy *e = &game->enemies[g->index];
        wish.heading = heading_of(vec2_subtract(e->at, body->now.at));
        if (e->ai_state == ASLEEP && p->idle_ticks > TICKS_BEFORE_NOISE && !p->has_made_noise) {
            wish.buttons |= combat_make_noise(game);
            p->has_made_noise = wish.buttons & CUB_FIRE && game->state->reloading <= 1;
        }
        return wish;
    }
    if (g->kind == GOAL_WAIT) {
        p->follower.is_waiting = true;
        return wish;
    }
    wish = intent_towards(body, g->point, o->route.is_hurried ? RUN_STEP : CRUISE_STEP);
    if (g->kind != GOAL_SWITCH) {
        return wish;
    }
    const intent use = follower_use(&p->follower, game, g->at);
    const bool is_there = vec2_is_within(body->now.at, g->point, CELL / 20);
    const cell own = vec2_cell(body->now.at);
    if (is_there && !use.buttons && tile_is_lift(tile_at(game->scene, own)) &&
        p->idle_ticks > CUB_TICKS_PER_SECOND) {
        const intent ride = follower_ride(&p->follower, game, own);
        if (ride.buttons) {
            p->idle_ticks = 0;
            return ride;
        }
    }
    wish.heading = use.heading;
    wish.is_aiming = use.is_aiming;
    wish.buttons = is_there ? use.buttons : 0;
    return wish;
}

static intent follow_route(pilot *p, const orders *o, const cub_game *game) {
    const intent wish = follower_advance(&p->follower, &o->route, game, p->steering);
    const uint32_t node = traversal_player_node(o->route.nav, game);
    const bool has_arrived = cost_field_at(o->route.field, node) != UNREACHED &&
                             !cost_field_next(o->route.field, &o->route.nav->graph, node) &&
                             p->follower.leap.phase == LEAP_NONE;
    const tile *t = tile_at(game->scene, vec2_cell(player_position(game)));
    const bool is_in_transit = tile_is_teleporter(t) && !game->state->has_stepped;
    return has_arrived && !is_in_transit ? finish(p, o, game, wish) : wish;
}

// Along a wall or an edge, if it cannot go straight.
static vec2 safe_velocity(const cub_game *game, vec2 velocity) {
    const vec2 from = player_position(game);
    const vec2 choices[] = {velocity, {velocity.x, 0}, {0, velocity.y}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const vec2 ahead = vec2_scale(choices[i], DODGE_MARGIN, DODGE_STEP);
        if (vec2_rough_length(choices[i]) > DODGE_STEP / 3 &&
            straight_line_is_open(game, from, vec2_add(from, ahead))) {
            return choices[i];
        }
    }
    return (vec2){0};
}

static vec2 dodge(const cub_game *game, const engagement *fight, manoeuvre m) {
    static const int32_t degrees[] = {
        [MANOEUVRE_LEFT] = -90,       [MANOEUVRE_RIGHT] = 90,       [MANOEUVRE_BACK] = 180,
        [MANOEUVRE_BACK_LEFT] = -135, [MANOEUVRE_BACK_RIGHT] = 135, [MANOEUVRE_AHEAD_LEFT] = -40,
        [MANOEUVRE_AHEAD_RIGHT] = 40};
    const uint32_t threat = nearest_awake(game, LONGEST_RANGE);
    const fixed ahead =
        fight->enemy != NO_ENEMY ? fight->line.heading
        : threat != NO_ENEMY
            ? heading_of(vec2_subtract(game->enemies[threat].at, player_position(game)))
            : game->state->player.now.heading;
    return safe_velocity(game, vec2_from_heading(ahead + degrees[m] * (fixed)DEGREE, DODGE_STEP));
}

static bool can_stop(const orders *o, const cub_game *game) {
    const world w = game_world(game);
    const cell own = vec2_cell(player_position(game));
    return !o->route.is_hurried && !o->is_urgent && !tile_is_harmful(tile_at(game->scene, own)) &&
           player_altitude(game) - world_floor(&w, own) <= STEP_HEIGHT;
}

static void aim(intent *wish, const cub_game *game, const line_of_fire *line) {
    const vec2 soon = vec2_add(player_position(game), vec2_scale(wish->velocity, AIM_LEAD, 1));
    wish->heading =
        heading_of(vec2_subtract(line->at, line->distance > CELL ? soon : player_position(game)));
    wish->is_aiming = true;
    if (llabs(line->rise) > CELL / 2) {
        const fixed slope = heading_of((vec2){llabs(line->rise), -line->distance});
        wish->pitch = MIN(slope, STEEPEST_PITCH) * (line->rise < 0 ? -1 : 1);
    }
}

cub_input pilot_input(pilot *p, const orders *o, const cub_game *game, manoeuvre m) {
    const player *body = &game->state->player;
    engagement fight = {.enemy = NO_ENEMY};
    const bool is_leaping = p->follower.leap.phase != LEAP_NONE;
    if (!is_leaping && game->scene->enemies.count > 0) {
        const rules_of_engagement rules = {o->tactics,
                                           o->goal.kind == GOAL_KILL ? o->goal.index : NO_ENEMY,
                                           pilot_blocker(p, o, game)};
        fight =
            combat_engage(game, &rules, p->target, game->state->tick % TICKS_BETWEEN_LOOKS == 0);
    }
    p->target = fight.enemy;

    const bool is_usual = m == MANOEUVRE_USUAL || m == MANOEUVRE_JUMP;
    const bool stays = fight.enemy != NO_ENEMY && can_stop(o, game);
    intent wish = intent_idle(body);
    if (is_leaping || m == MANOEUVRE_PRESS_ON || (is_usual && !stays)) {
        wish = follow_route(p, o, game);
    } else {
        p->follower.has_waypoint = p->follower.needs_view = p->follower.is_waiting = false;
        if (is_usual && !fight.weapon) {
            wish.velocity = vec2_from_heading(fight.line.heading, CRUISE_STEP);
        } else if (!is_usual && m != MANOEUVRE_STAND) {
            wish.velocity = dodge(game, &fight, m);
        }
    }
    const bool has_hands_free = p->follower.leap.phase == LEAP_NONE && !p->follower.needs_view;
    const bool is_aiming = fight.enemy != NO_ENEMY && has_hands_free && (fight.weapon || stays);
    if (is_aiming) {
        aim(&wish, game, &fight.line);
    }
    wish.buttons |= m == MANOEUVRE_JUMP && has_hands_free ? CUB_JUMP : 0;
    cub_input input = steering_input(&p->steering, body, &wish);
    input.buttons |= is_aiming ? combat_buttons(game, &fight, wish.velocity, input.turn) : 0;
    return input;
}
