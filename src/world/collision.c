#include "world/collision.h"

#include <stdlib.h>

bool body_is_blocked(const world *w, int32_t x, int32_t y) {
    return !world_is_passable(w, (cell){x, y}, PASSAGE_BODY);
}

static inline bool stops(const world *w, const collider *body, cell from, int32_t east,
                         int32_t south) {
    const cell to = {from.x + east, from.y + south};
    return w->scene->heights ? !body_can_cross(w, body, from, to, PASSAGE_BODY)
                             : !world_is_passable(w, to, PASSAGE_BODY);
}

// Rounds away from zero, so that a push always goes far enough.
static fixed scale_outwards(fixed value, fixed numerator, fixed denominator) {
    const fixed size = ((value < 0 ? -value : value) * numerator + denominator - 1) / denominator;
    return value < 0 ? -size : size;
}

// Moves a body out of the four cells beside its own. After that it can only touch an outer corner.
static vec2 push_off_walls(const world *w, const collider *body, vec2 p, cell c) {
    const vec2 center = vec2_cell_center(c);
    const fixed limit = CELL / 2 - BODY_RADIUS;
    p.x = p.x < center.x - limit && stops(w, body, c, -1, 0) ? center.x - limit : p.x;
    p.x = p.x > center.x + limit && stops(w, body, c, 1, 0) ? center.x + limit : p.x;
    p.y = p.y < center.y - limit && stops(w, body, c, 0, -1) ? center.y - limit : p.y;
    p.y = p.y > center.y + limit && stops(w, body, c, 0, 1) ? center.y + limit : p.y;
    return p;
}

// A body is narrower than a cell, so only the nearest corner can touch it.
static vec2 push_off_corner(const world *w, const collider *body, vec2 p, cell c) {
    const vec2 center = vec2_cell_center(c);
    const int32_t east = p.x >= center.x ? 1 : -1;
    const int32_t south = p.y >= center.y ? 1 : -1;
    const vec2 corner = {center.x + east * (CELL / 2), center.y + south * (CELL / 2)};
    if (!vec2_is_within(p, corner, BODY_RADIUS) || !stops(w, body, c, east, south)) {
        return p;
    }
    const bool is_on_it = p.x == corner.x && p.y == corner.y;
    const vec2 away = vec2_subtract(is_on_it ? center : p, corner);
    const fixed distance = vec2_length(away);
    return (vec2){corner.x + scale_outwards(away.x, BODY_RADIUS, distance),
                  corner.y + scale_outwards(away.y, BODY_RADIUS, distance)};
}

// For a body as high as this one, at `p`. It can touch a corner only if it is near two sides.
static vec2 push_off(const world *w, const collider *body, vec2 p) {
    const cell c = vec2_cell(p);
    const vec2 offset = vec2_subtract(p, vec2_cell_center(c));
    const bool is_near_x = llabs(offset.x) >= CELL / 2 - BODY_RADIUS;
    const bool is_near_y = llabs(offset.y) >= CELL / 2 - BODY_RADIUS;
    p = is_near_x || is_near_y ? push_off_walls(w, body, p, c) : p;
    return is_near_x && is_near_y ? push_off_corner(w, body, p, c) : p;
}

vec2 body_settle(const world *w, collider body) {
    body.at = push_off(w, &body, body.at);
    return body_fits(w, &body) ? body.at : vec2_cell_center(vec2_cell(body.at));
}

// A step into a portal is tried at its other end, and the result is brought back.
static bool try_step(const world *w, collider body, vec2 step, vec2 *to) {
    body.at = vec2_add(body.at, step);
    const portal *entry = portal_at(w->scene, vec2_cell(body.at));
    portal_transform back = {0};
    if (entry) {
        back = portal_transform_of(w, portal_exit(w->scene, entry), 0);
        body.at = portal_carry_through(w, entry, body.at);
        body.feet -= back.rise;
    }
    body.at = push_off(w, &body, body.at);
    *to = portal_carry(&back, body.at);
    return body_fits(w, &body);
}

vec2 body_move(const world *w, const collider *body, vec2 step) {
    if (!w->scene->heights) {
        // The body may have been placed too close to a wall, so it is pushed out first. After that,
        // a step is too short to take its centre into the wall.
        return push_off(w, body, vec2_add(push_off(w, body, body->at), step));
    }
    // Two cells may each let it by and yet leave no room together, as a step and a low ceiling do.
    // Then half of the step may still be possible.
    vec2 to;
    return try_step(w, *body, step, &to) ||
                   (step.x != 0 && try_step(w, *body, (vec2){step.x, 0}, &to)) ||
                   try_step(w, *body, (vec2){0, step.y}, &to)
               ? to
               : body->at;
}
