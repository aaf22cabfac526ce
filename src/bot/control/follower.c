#include "bot/control/follower.h"

#include <stdlib.h>

#include "bot/navigation/straight_line.h"
#include "game/doors.h"
#include "game/player/reach.h"

enum {
    LOOKAHEAD = 10, // nodes
    GAZE_LOOKAHEAD = 4,
    DOOR_LOOKAHEAD = 3,
    TICKS_UNTIL_BLOCKED = 10,
    CENTRING_TICKS = 10,
    TICKS_BETWEEN_LEAP_TRIALS = 4,
    SHARP_TURN = 50 * DEGREE,
    NEAR_WAYPOINT = 5 * CELL / 2,
    FACING = 25 * DEGREE,
};

static const player *body_of(const cub_game *game) {
    return &game->state->player;
}

static bool is_same_thing(const cub_game *game, cell a, cell b) {
    return cell_equals(a, b) ||
           (tile_is_lift(tile_at(game->scene, a)) && tile_is_lift(tile_at(game->scene, b)) &&
            lift_index(game, a) == lift_index(game, b));
}

static bool would_use(const cub_game *game, cell target) {
    cell found;
    return !(game->state->held & CUB_USE) && reach_find(game, &found) &&
           is_same_thing(game, found, target);
}

intent follower_use(follower *f, const cub_game *game, cell target) {
    const player *p = body_of(game);
    intent wish = intent_idle(p);
    const bool is_underfoot = cell_equals(target, vec2_cell(p->now.at));
    const fixed heading = heading_of(vec2_subtract(vec2_cell_center(target), p->now.at));
    const bool is_facing = is_underfoot || llabs(turn_between(p->now.heading, heading)) < FACING;
    f->needs_view = true;
    if (is_facing && would_use(game, target)) {
        wish.buttons = CUB_USE;
    } else if (!(game->state->held & CUB_USE)) {
        // What is underfoot is used only while the player faces nothing else that could be.
        wish.heading = is_underfoot ? p->now.heading + QUARTER_TURN : heading;
        wish.is_aiming = true;
    }
    return wish;
}

// ---- Lifts --------------------------------------------------------------------------------------

static fixed lift_velocity(const cub_game *game, cell c) {
    const lift_rise r = game->lift_rises[lift_index(game, c)];
    return r.now - r.before;
}

static bool can_send(const cub_game *game, cell c) {
    return tile_is_free_lift(tile_at(game->scene, c)) && lift_velocity(game, c) == 0;
}

intent follower_ride(follower *f, const cub_game *game, cell lift) {
    const player *p = body_of(game);
    const vec2 center = vec2_cell_center(lift);
    f->is_waiting = true;
    if (!vec2_is_within(p->now.at, center, CELL / 10)) {
        return intent_towards(p, center, WALK_STEP);
    }
    return can_send(game, lift) ? follower_use(f, game, lift) : intent_idle(p);
}

// For a move that is not possible with the lifts where they are now.
static intent wait_for_lift(follower *f, const cub_game *game, cell from, cell onto) {
    const world w = game_world(game);
    const bool is_up = world_floor(&w, onto) > scene_heights(game->scene, onto).floor;
    const bool is_other =
        tile_is_lift(tile_at(game->scene, onto)) && !is_same_thing(game, from, onto);
    const bool is_centred =
        vec2_is_within(player_position(game), vec2_cell_center(from), CELL / 10);
    intent wish = intent_idle(body_of(game));
    f->is_waiting = true;
    if (is_centred && is_other && is_up && can_send(game, onto)) {
        return follower_use(f, game, onto);
    }
    if (!is_centred || !is_other || lift_velocity(game, onto) == 0) {
        wish = follower_ride(f, game, from);
    }
    if (!f->needs_view) {
        wish.heading = heading_of(vec2_subtract(vec2_cell_center(onto), vec2_cell_center(from)));
    }
    return wish;
}

// A lift that is boarded as it comes down would stay there.
static bool is_about_to_arrive(const cub_game *game, cell from, cell onto) {
    return tile_is_free_lift(tile_at(game->scene, onto)) && !is_same_thing(game, from, onto) &&
           lift_velocity(game, onto) < 0 &&
           scene_heights(game->scene, onto).floor >= player_altitude(game) - STEP_HEIGHT;
}

// ---- Single moves -------------------------------------------------------------------------------

static intent begin_leap(follower *f, const route *r, const cub_game *game, const nav_edge *e,
                         steering s) {
    const player *p = body_of(game);
    const world w = game_world(game);
    const cell from = r->nav->graph.cells[e->from];
    const cell onto = r->nav->graph.cells[e->onto];
    intent wish = intent_towards(p, vec2_cell_center(from), CRUISE_STEP);
    wish.heading = heading_of(vec2_subtract(vec2_cell_center(onto), vec2_cell_center(from)));
    const bool is_pressed = r->is_hurried || tile_is_harmful(tile_at(game->scene, from));
    const bool is_ready = llabs(turn_between(p->now.heading, wish.heading)) < SHARP_TURN &&
                          (!f->is_waiting || game->state->tick % TICKS_BETWEEN_LEAP_TRIALS == 0);
    if ((is_pressed || is_ready) && leap_find(&w, p, s, from, onto, r->nav->is_daring, &f->leap)) {
        return leap_continue(&f->leap, &w, p);
    }
    if (tile_at(game->scene, onto)->kind == TILE_DOOR && !door_lets_pass(game, onto)) {
        return wish;
    }
    return is_ready && e->is_near_mechanism ? wait_for_lift(f, game, from, onto) : wish;
}

static intent take_step(follower *f, const route *r, const cub_game *game, const nav_edge *e,
                        fixed speed) {
    const world w = game_world(game);
    const cell from = r->nav->graph.cells[e->from];
    const cell onto = r->nav->graph.cells[e->onto];
    fixed clearance;
    if (!traversal_clearance(r->nav, game, e, world_floor(&w, from), world_floor(&w, onto),
                             &clearance) ||
        clearance < CROUCHING_HEIGHT || is_about_to_arrive(game, from, onto)) {
        return wait_for_lift(f, game, from, onto);
    }
    const cell ahead = e->kind == MOVE_PORTAL ? cell_beside(from, (face)e->side) : onto;
    intent wish = intent_towards(body_of(game), vec2_cell_center(ahead), speed);
    wish.buttons |= clearance < STANDING_HEIGHT ? CUB_CROUCH : 0;
    return wish;
}

// ---- The route ----------------------------------------------------------------------------------

static uint32_t choose_waypoint(const route *r, const cub_game *game, uint32_t node) {
    const nav_graph *g = &r->nav->graph;
    uint32_t waypoint = node;
    if (nav_node(g, vec2_cell(player_position(game))) != node) {
        return node;
    }
    for (int i = 0; i < LOOKAHEAD; i++) {
        const nav_edge *e = cost_field_next(r->field, g, waypoint);
        if (!e || e->kind == MOVE_LEAP || e->kind == MOVE_PORTAL || e->to != e->onto ||
            !straight_line_is_open(game, player_position(game), nav_center(g, e->to))) {
            break;
        }
        waypoint = e->to;
    }
    return waypoint;
}

// Before a bend the player looks round it, at the middle of the next stretch of the route.
static fixed gaze_along(const route *r, const cub_game *game, uint32_t node, fixed otherwise) {
    const nav_graph *g = &r->nav->graph;
    vec2 sum = {0};
    int count = 0;
    for (const nav_edge *e = cost_field_next(r->field, g, node);
         e && e->kind != MOVE_PORTAL && count < GAZE_LOOKAHEAD; count++) {
        sum = vec2_add(sum, vec2_subtract(nav_center(g, e->onto), player_position(game)));
        e = e->to == e->onto ? cost_field_next(r->field, g, e->to) : NULL;
    }
    return vec2_rough_length(sum) > count * (fixed)CELL ? heading_of(sum) : otherwise;
}

// Opens the next door of the route as soon as it is in reach.
static void open_doors(follower *f, const route *r, const cub_game *game, uint32_t node,
                       intent *wish) {
    const nav_graph *g = &r->nav->graph;
    for (int i = 0; i < DOOR_LOOKAHEAD; i++) {
        const nav_edge *e = cost_field_next(r->field, g, node);
        if (!e) {
            return;
        }
        const cell c = g->cells[e->onto];
        const tile *t = tile_at(game->scene, c);
        if (t->kind == TILE_DOOR && !tile_is_receiver(t) && !door_wants_open(game, c)) {
            wish->buttons |= would_use(game, c) ? CUB_USE : 0;
            f->needs_view |= i == 0;
            return;
        }
        node = e->to;
    }
}

static bool is_before_shut_door(const route *r, const cub_game *game, const nav_edge *e) {
    const cell c = r->nav->graph.cells[e->onto];
    return tile_at(game->scene, c)->kind == TILE_DOOR && door_wants_open(game, c) &&
           !door_lets_pass(game, c);
}

static void watch_for_blocking(follower *f, const cub_game *game, bool is_expected) {
    const bool has_moved = !vec2_is_within(f->last_at, player_position(game), CELL / 200);
    f->last_at = player_position(game);
    f->blocked_ticks = has_moved || is_expected ? 0 : f->blocked_ticks + 1;
    if (f->blocked_ticks == TICKS_UNTIL_BLOCKED) {
        f->centring_ticks = CENTRING_TICKS;
        f->has_waypoint = false;
    }
}

// A teleporter or a plate works once the feet are on its floor, clear of any higher one.
static bool must_settle(const cub_game *game) {
    const tile *t = tile_at(game->scene, vec2_cell(player_position(game)));
    return tile_is_teleporter(t) && !game->state->has_stepped;
}

static intent choose_move(follower *f, const route *r, const cub_game *game, uint32_t node,
                          steering s) {
    const player *p = body_of(game);
    const world w = game_world(game);
    const nav_graph *g = &r->nav->graph;
    const nav_edge *e = cost_field_next(r->field, g, node);
    const bool is_harmed = tile_is_harmful(tile_at(game->scene, g->cells[node]));
    const fixed speed = r->is_hurried || is_harmed ? RUN_STEP : CRUISE_STEP;
    watch_for_blocking(f, game, !e || f->is_waiting || is_before_shut_door(r, game, e));
    if (!f->has_waypoint || f->node != node) {
        f->node = node;
        f->waypoint = f->centring_ticks > 0 ? node : choose_waypoint(r, game, node);
        f->has_waypoint = true;
    }
    if (f->centring_ticks > 0) {
        f->centring_ticks--;
        intent wish = intent_towards(p, nav_center(g, node), WALK_STEP);
        wish.heading = p->now.heading;
        return wish;
    }
    const bool is_smooth = e && f->waypoint != node;
    if (must_settle(game) || !e || (!is_smooth && !player_is_on_floor(&w, p))) {
        f->is_waiting = false;
        const cell under = must_settle(game) ? vec2_cell(p->now.at) : g->cells[node];
        return intent_towards(p, vec2_cell_center(under), speed);
    }
    if (!is_smooth && e->kind == MOVE_LEAP) {
        return begin_leap(f, r, game, e, s);
    }
    f->is_waiting = false;
    intent wish = is_smooth ? intent_towards(p, nav_center(g, f->waypoint), speed)
                            : take_step(f, r, game, e, speed);
    if (is_smooth && vec2_is_within(p->now.at, nav_center(g, f->waypoint), NEAR_WAYPOINT)) {
        wish.heading = gaze_along(r, game, node, wish.heading);
    }
    // A player looks where they are going, and so slows down for a sharp turn.
    if (speed != RUN_STEP && llabs(turn_between(p->now.heading, wish.heading)) > SHARP_TURN) {
        wish.velocity = vec2_scale(wish.velocity, 1, 2);
    }
    return wish;
}

intent follower_advance(follower *f, const route *r, const cub_game *game, steering s) {
    const world w = game_world(game);
    f->needs_view = false;
    if (f->leap.phase != LEAP_NONE) {
        const intent wish = leap_continue(&f->leap, &w, body_of(game));
        f->is_waiting = f->has_waypoint = false;
        if (f->leap.phase != LEAP_NONE) {
            return wish;
        }
    }
    const uint32_t node = traversal_player_node(r->nav, game);
    intent wish = choose_move(f, r, game, node, s);
    open_doors(f, r, game, node, &wish);
    return wish;
}
