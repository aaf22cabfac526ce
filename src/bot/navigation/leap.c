#include "bot/navigation/leap.h"

#include "bot/navigation/nav_graph.h"

enum {
    LONGEST_LEAP = 4 * CUB_TICKS_PER_SECOND,
    EDGE_STEPS = 8, // the last step is shortened in this many parts
    LONGEST_RUN_UP = CUB_TICKS_PER_SECOND * 3 / 2,
    CROUCHING_DISTANCE = CELL * 2 / 5, // from the cell to land in
    CORNER = CELL / 2 - BODY_RADIUS,   // from a cell's centre, along each axis
};

// How far a running body gets before its feet are more than a step below a floor.
static fixed flight_length(fixed climb, fixed rise) {
    const fixed square = climb * climb + 2 * (STEP_HEIGHT - rise) * GRAVITY;
    return square < 0 ? 0 : ((climb + fixed_sqrt(square)) / GRAVITY + 3) * RUN_STEP;
}

fixed leap_longest_gap(fixed rise) {
    return flight_length(JUMP_CLIMB + GRAVITY, rise) + 2 * (fixed)BODY_RADIUS;
}

static vec2 nearest_point(cell c, vec2 from, fixed half_side) {
    const vec2 center = vec2_cell_center(c);
    return (vec2){CLAMP(from.x, center.x - half_side, center.x + half_side),
                  CLAMP(from.y, center.y - half_side, center.y + half_side)};
}

static bool is_past_edge(const leap *l, const world *w, const player *p, vec2 at) {
    const cell c = vec2_cell(at);
    return tile_is_obstacle(tile_at(w->scene, c)) || body_range(w, at).floor < p->altitude ||
           (!cell_equals(c, l->from) && tile_is_trigger(tile_at(w->scene, c)));
}

// Jumps in the last tick before an edge or a wall. That step is shortened to end at the very edge.
static void take_off_at_edge(const leap *l, const world *w, const player *p, intent *wish) {
    const collider body = player_collider(p);
    const vec2 step =
        vec2_scale(wish->velocity, wish->buttons & CUB_CROUCH ? CROUCHED_STEP : RUN_STEP, RUN_STEP);
    // With a little to spare, since the input is rounded.
    const vec2 end = body_move(w, &body, vec2_scale(step, EDGE_STEPS + 1, EDGE_STEPS));
    if (is_past_edge(l, w, p, end)) {
        fixed parts = EDGE_STEPS - 1;
        while (
            parts > 0 &&
            is_past_edge(l, w, p, body_move(w, &body, vec2_scale(step, parts + 1, EDGE_STEPS)))) {
            parts--;
        }
        wish->velocity = vec2_scale(wish->velocity, parts, EDGE_STEPS);
        wish->buttons |= CUB_JUMP;
    } else if (vec2_is_within(body.at, end, vec2_rough_length(step) / 2)) {
        wish->buttons |= CUB_JUMP;
    }
}

static void advance_phase(leap *l, const world *w, const player *p) {
    const bool is_on_floor = player_is_on_floor(w, p);
    if (l->phase == LEAP_LINING_UP && vec2_is_within(p->now.at, l->start, CELL / 50) &&
        (l->crouch != CROUCH_ALWAYS || p->height == CROUCHING)) {
        l->phase = LEAP_RUNNING;
    } else if (l->phase == LEAP_RUNNING && !is_on_floor) {
        l->phase = LEAP_FLYING;
    }
    const bool has_landed = l->phase == LEAP_FLYING && is_on_floor;
    const bool has_arrived = is_on_floor && cell_equals(vec2_cell(p->now.at), l->to);
    if (has_arrived || (has_landed && !body_overlaps(p->now.at, l->to)) ||
        ++l->ticks > (l->phase == LEAP_FLYING ? LONGEST_LEAP : LONGEST_RUN_UP)) {
        l->phase = LEAP_NONE;
    }
}

intent leap_continue(leap *l, const world *w, const player *p) {
    advance_phase(l, w, p);
    const vec2 edge = nearest_point(l->to, p->now.at, CELL / 2);
    const bool is_near = vec2_is_within(edge, p->now.at, CROUCHING_DISTANCE);
    const bool is_over = cell_equals(vec2_cell(p->now.at), l->to);
    const vec2 goal = l->phase == LEAP_LINING_UP ? l->start
                      : is_over                  ? vec2_cell_center(l->to)
                                                 : l->aim;
    intent wish = {velocity_towards(p->now.at, goal, RUN_STEP), l->heading, .is_exact = true};
    if (l->crouch == CROUCH_ALWAYS || (l->crouch == CROUCH_TO_LAND && is_near)) {
        wish.buttons |= CUB_CROUCH;
    }
    if (l->phase == LEAP_RUNNING && l->jumps) {
        take_off_at_edge(l, w, p, &wish);
    }
    return wish;
}

// The player's part of a tick, with no enemies, portals or mechanisms.
static void move_body(player *p, const world *w, cub_input input) {
    player_turn(p, input);
    const height_range start = body_range(w, p->now.at);
    input.buttons |= start.ceiling - start.floor < STANDING_HEIGHT ? CUB_CROUCH : 0;
    const bool was_on_floor = p->altitude == start.floor && p->climb <= 0;
    player_walk(p, w, input, (vec2){0});
    player_rise_and_fall(p, input, body_range(w, p->now.at), was_on_floor);
}

static bool has_gone_wrong(const leap *l, const world *w, const player *p) {
    const cell c = vec2_cell(p->now.at);
    const tile *t = tile_at(w->scene, c);
    if (p->climb < 0 && p->altitude + STEP_HEIGHT < world_floor(w, l->to)) {
        return true;
    }
    if (cell_equals(c, l->from) || cell_equals(c, l->to)) {
        return false;
    }
    const fixed above = p->altitude - world_floor(w, c);
    return tile_is_obstacle(t) || (t->kind == TILE_EXIT && above < CELL) ||
           (tile_is_trigger(t) && above == 0);
}

static bool falls_short(const leap *l, const world *w, const player *p) {
    const fixed range = flight_length(p->climb, world_floor(w, l->to) - p->altitude);
    return !vec2_is_within(p->now.at, nearest_point(l->to, p->now.at, CELL / 2),
                           range + BODY_RADIUS);
}

static bool succeeds(leap l, const world *w, player p, steering s) {
    for (;;) {
        const leap_phase before = l.phase;
        const intent wish = leap_continue(&l, w, &p);
        if (l.phase == LEAP_FLYING && (before != LEAP_FLYING || l.ticks % 8 == 0) &&
            falls_short(&l, w, &p)) {
            return false;
        }
        if (l.phase == LEAP_NONE) {
            return cell_equals(vec2_cell(p.now.at), l.to) && player_is_on_floor(w, &p) &&
                   p.altitude - world_floor(w, l.to) <= STEP_HEIGHT;
        }
        move_body(&p, w, steering_input(&s, &p, &wish));
        if (has_gone_wrong(&l, w, &p)) {
            return false;
        }
    }
}

// Tries it with and without a jump, and crouching if a ceiling may be in the way.
static bool find_posture(leap *l, const world *w, const player *p, steering s) {
    const fixed floor = MAX(p->altitude, world_floor(w, l->to));
    const fixed ceiling = MIN(world_ceiling(w, l->from), world_ceiling(w, l->to));
    const bool is_low = ceiling - floor < STANDING_HEIGHT + JUMP_HEIGHT;
    const bool may_drop = world_floor(w, l->to) <= p->altitude;
    for (l->crouch = CROUCH_NEVER; l->crouch <= (is_low ? CROUCH_ALWAYS : CROUCH_NEVER);
         l->crouch++) {
        for (int way = 0; way <= may_drop; way++) {
            l->jumps = way == 0;
            if (succeeds(*l, w, *p, s)) {
                return true;
            }
        }
    }
    return false;
}

// A quick test that spares most trials. A body slides round a corner, but not along a whole wall.
static bool may_succeed(const leap *l, const world *w, const player *p, bool is_daring) {
    const vec2 edge = nearest_point(l->to, l->start, CELL / 2);
    const fixed rise = world_floor(w, l->to) - p->altitude;
    if (!vec2_is_within(nearest_point(l->from, edge, CELL / 2), edge, leap_longest_gap(rise))) {
        return false;
    }
    const vec2 line = vec2_subtract(l->aim, l->start);
    const fixed samples = vec2_rough_length(line) / (CELL / 4) + 1;
    int blocked = 0;
    for (fixed i = 1; i < samples; i++) {
        const cell c = vec2_cell(vec2_add(l->start, vec2_scale(line, i, samples)));
        blocked += body_is_blocked(w, c.x, c.y) ||
                   world_floor(w, c) > p->altitude + JUMP_HEIGHT + STEP_HEIGHT;
    }
    return blocked <= (is_daring ? 4 : 1);
}

static vec2 corner_of(cell c, int index) {
    const vec2 offset = {index % 2 ? CORNER : -CORNER, index / 2 ? CORNER : -CORNER};
    return vec2_add(vec2_cell_center(c), offset);
}

bool leap_find(const world *w, const player *p, steering s, cell from, cell to, bool is_daring,
               leap *found) {
    const vec2 target = vec2_cell_center(to);
    const vec2 nearest = nearest_point(from, target, CORNER);
    const vec2 lines[][2] = {{p->now.at, target}, {nearest, nearest_point(to, nearest, CORNER)}};
    const fixed heading = heading_of(vec2_subtract(target, vec2_cell_center(from)));
    const int corner_pairs = is_daring ? 16 : 0;
    for (int i = -(int)COUNT_OF(lines); i < corner_pairs; i++) {
        leap l = {LEAP_LINING_UP, from, to, .heading = heading};
        l.start = i < 0 ? lines[i + 2][0] : corner_of(from, i / 4);
        l.aim = i < 0 ? lines[i + 2][1] : corner_of(to, i % 4);

        if (may_succeed(&l, w, p, is_daring) && find_posture(&l, w, p, s)) {
            *found = l;
            return true;
        }
    }
    return false;
}
