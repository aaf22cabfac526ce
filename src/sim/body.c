#include "sim/body.h"

#include "base/macros.h"

bool body_is_blocked(const doors *world, int32_t x, int32_t y) {
    const tile *t = scene_tile(world->scene, x, y);
    return !tile_is_walkable(t) || t->solid ||
           (t->kind == TILE_DOOR && !doors_let_pass(world, (cell){x, y}));
}

// Rounds away from zero, so that a push always goes far enough.
static fixed scale_outwards(fixed value, fixed numerator, fixed denominator) {
    const fixed size = ((value < 0 ? -value : value) * numerator + denominator - 1) / denominator;
    return value < 0 ? -size : size;
}

// Walls come first. A body that is clear of them can touch a corner only where one stands out.
static spot push_off_walls(const doors *world, spot p, cell c) {
    const spot middle = spot_middle_of(c);
    const fixed room = CELL / 2 - BODY_RADIUS;
    p.x = p.x < middle.x - room && body_is_blocked(world, c.x - 1, c.y) ? middle.x - room : p.x;
    p.x = p.x > middle.x + room && body_is_blocked(world, c.x + 1, c.y) ? middle.x + room : p.x;
    p.y = p.y < middle.y - room && body_is_blocked(world, c.x, c.y - 1) ? middle.y - room : p.y;
    p.y = p.y > middle.y + room && body_is_blocked(world, c.x, c.y + 1) ? middle.y + room : p.y;
    return p;
}

// A body is narrower than a cell, so only the nearest corner can touch it.
static spot push_off_corner(const doors *world, spot p, cell c) {
    const spot middle = spot_middle_of(c);
    const int32_t east = p.x >= middle.x ? 1 : -1;
    const int32_t south = p.y >= middle.y ? 1 : -1;
    const spot corner = {middle.x + east * (CELL / 2), middle.y + south * (CELL / 2)};
    if (!spot_is_within(p, corner, BODY_RADIUS) ||
        !body_is_blocked(world, c.x + east, c.y + south)) {
        return p;
    }
    const bool is_on_it = p.x == corner.x && p.y == corner.y;
    const spot away = spot_subtract(is_on_it ? middle : p, corner);
    const fixed distance = spot_length(away);
    return (spot){corner.x + scale_outwards(away.x, BODY_RADIUS, distance),
                  corner.y + scale_outwards(away.y, BODY_RADIUS, distance)};
}

static spot push_off(const doors *world, spot p) {
    return push_off_corner(world, push_off_walls(world, p, spot_cell(p)), spot_cell(p));
}

// A body may have been placed against a wall. Once it is clear, no step can reach the wall's face.
spot body_move(const doors *world, spot from, spot step) {
    return push_off(world, spot_add(push_off(world, from), step));
}

void body_hold_doors(doors *world, spot at) {
    const cell corner = spot_cell(spot_add(at, (spot){CELL / 2, CELL / 2}));
    for (int32_t i = 0; i < 4 && world->scene->doors.count > 0; i++) {
        const cell c = {corner.x - i % 2, corner.y - i / 2};
        const spot nearest = {CLAMP(at.x, c.x * (fixed)CELL, (c.x + 1) * (fixed)CELL),
                              CLAMP(at.y, c.y * (fixed)CELL, (c.y + 1) * (fixed)CELL)};
        if (scene_tile(world->scene, c.x, c.y)->kind == TILE_DOOR &&
            spot_is_within(at, nearest, BODY_RADIUS - 1) && doors_let_pass(world, c)) {
            doors_open(world, c);
        }
    }
}
