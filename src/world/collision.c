#include "world/collision.h"

#include "world/passability.h"

bool body_is_blocked(const world *w, int32_t x, int32_t y) {
    return !world_is_passable(w, (cell){x, y}, PASSAGE_BODY);
}

// Rounds away from zero, so that a push always goes far enough.
static fixed scale_outwards(fixed value, fixed numerator, fixed denominator) {
    const fixed size = ((value < 0 ? -value : value) * numerator + denominator - 1) / denominator;
    return value < 0 ? -size : size;
}

// Moves a body out of the four cells beside its own. After that it can only touch an outer corner.
static vec2 push_off_walls(const world *w, vec2 p, cell c) {
    const vec2 center = vec2_cell_center(c);
    const fixed limit = CELL / 2 - BODY_RADIUS;
    p.x = p.x < center.x - limit && body_is_blocked(w, c.x - 1, c.y) ? center.x - limit : p.x;
    p.x = p.x > center.x + limit && body_is_blocked(w, c.x + 1, c.y) ? center.x + limit : p.x;
    p.y = p.y < center.y - limit && body_is_blocked(w, c.x, c.y - 1) ? center.y - limit : p.y;
    p.y = p.y > center.y + limit && body_is_blocked(w, c.x, c.y + 1) ? center.y + limit : p.y;
    return p;
}

// A body is narrower than a cell, so only the nearest corner can touch it.
static vec2 push_off_corner(const world *w, vec2 p, cell c) {
    const vec2 center = vec2_cell_center(c);
    const int32_t east = p.x >= center.x ? 1 : -1;
    const int32_t south = p.y >= center.y ? 1 : -1;
    const vec2 corner = {center.x + east * (CELL / 2), center.y + south * (CELL / 2)};
    if (!vec2_is_within(p, corner, BODY_RADIUS) || !body_is_blocked(w, c.x + east, c.y + south)) {
        return p;
    }
    const bool is_on_it = p.x == corner.x && p.y == corner.y;
    const vec2 away = vec2_subtract(is_on_it ? center : p, corner);
    const fixed distance = vec2_length(away);
    return (vec2){corner.x + scale_outwards(away.x, BODY_RADIUS, distance),
                  corner.y + scale_outwards(away.y, BODY_RADIUS, distance)};
}

static vec2 push_off(const world *w, vec2 p) {
    return push_off_corner(w, push_off_walls(w, p, vec2_cell(p)), vec2_cell(p));
}

// The body may have been placed too close to a wall, so it is pushed out first. After that, a step
// is too short to take its centre into the wall.
vec2 body_move(const world *w, vec2 from, vec2 step) {
    return push_off(w, vec2_add(push_off(w, from), step));
}
