#include "world/collision.h"

#include "base/macros.h"

bool body_is_blocked(const world *w, int32_t x, int32_t y) {
    const tile *t = scene_tile(w->scene, x, y);
    return !tile_is_walkable(t) || t->solid ||
           (t->kind == TILE_DOOR && !world_door_lets_pass(w, (cell){x, y}));
}

// Rounds away from zero, so that a push always goes far enough.
static fixed scale_outwards(fixed value, fixed numerator, fixed denominator) {
    const fixed size = ((value < 0 ? -value : value) * numerator + denominator - 1) / denominator;
    return value < 0 ? -size : size;
}

// Walls come first. A body that is clear of them can touch a corner only where one stands out.
static vec2 push_off_walls(const world *w, vec2 p, cell c) {
    const vec2 middle = vec2_cell_center(c);
    const fixed room = CELL / 2 - BODY_RADIUS;
    p.x = p.x < middle.x - room && body_is_blocked(w, c.x - 1, c.y) ? middle.x - room : p.x;
    p.x = p.x > middle.x + room && body_is_blocked(w, c.x + 1, c.y) ? middle.x + room : p.x;
    p.y = p.y < middle.y - room && body_is_blocked(w, c.x, c.y - 1) ? middle.y - room : p.y;
    p.y = p.y > middle.y + room && body_is_blocked(w, c.x, c.y + 1) ? middle.y + room : p.y;
    return p;
}

// A body is narrower than a cell, so only the nearest corner can touch it.
static vec2 push_off_corner(const world *w, vec2 p, cell c) {
    const vec2 middle = vec2_cell_center(c);
    const int32_t east = p.x >= middle.x ? 1 : -1;
    const int32_t south = p.y >= middle.y ? 1 : -1;
    const vec2 corner = {middle.x + east * (CELL / 2), middle.y + south * (CELL / 2)};
    if (!vec2_is_within(p, corner, BODY_RADIUS) || !body_is_blocked(w, c.x + east, c.y + south)) {
        return p;
    }
    const bool is_on_it = p.x == corner.x && p.y == corner.y;
    const vec2 away = vec2_subtract(is_on_it ? middle : p, corner);
    const fixed distance = vec2_length(away);
    return (vec2){corner.x + scale_outwards(away.x, BODY_RADIUS, distance),
                  corner.y + scale_outwards(away.y, BODY_RADIUS, distance)};
}

static vec2 push_off(const world *w, vec2 p) {
    return push_off_corner(w, push_off_walls(w, p, vec2_cell(p)), vec2_cell(p));
}

// A body may have been placed against a wall. Once it is clear, no step can reach the wall's face.
vec2 body_move(const world *w, vec2 from, vec2 step) {
    return push_off(w, vec2_add(push_off(w, from), step));
}
