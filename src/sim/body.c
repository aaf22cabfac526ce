#include "sim/body.h"

#include "base/macros.h"

static bool is_solid(const cub_scene *scene, int32_t x, int32_t y) {
    return !tile_is_walkable(scene_tile(scene, x, y));
}

// Rounds away from zero, so that a push always goes far enough.
static fixed scale_outwards(fixed value, fixed numerator, fixed denominator) {
    const fixed size = ((value < 0 ? -value : value) * numerator + denominator - 1) / denominator;
    return value < 0 ? -size : size;
}

// Walls come first. A body that is clear of them can touch a corner only where one stands out.
static point push_off_walls(const cub_scene *scene, point p, int32_t x, int32_t y) {
    const point low = {x * (fixed)CELL + BODY_RADIUS, y * (fixed)CELL + BODY_RADIUS};
    const point high = {low.x + CELL - 2 * BODY_RADIUS, low.y + CELL - 2 * BODY_RADIUS};
    p.x = is_solid(scene, x - 1, y) ? MAX(p.x, low.x) : p.x;
    p.x = is_solid(scene, x + 1, y) ? MIN(p.x, high.x) : p.x;
    p.y = is_solid(scene, x, y - 1) ? MAX(p.y, low.y) : p.y;
    p.y = is_solid(scene, x, y + 1) ? MIN(p.y, high.y) : p.y;
    return p;
}

// A body is narrower than a cell, so only the nearest corner can touch it.
static point push_off_corner(const cub_scene *scene, point p, point from, int32_t x, int32_t y) {
    const int32_t east = p.x >= x * (fixed)CELL + CELL / 2;
    const int32_t south = p.y >= y * (fixed)CELL + CELL / 2;
    if (!is_solid(scene, x + 2 * east - 1, y + 2 * south - 1)) {
        return p;
    }
    const point corner = {(x + east) * (fixed)CELL, (y + south) * (fixed)CELL};
    const point away = {p.x - corner.x, p.y - corner.y};
    const fixed distance = fixed_sqrt(away.x * away.x + away.y * away.y);
    if (distance >= BODY_RADIUS) {
        return p;
    }
    if (distance == 0) {
        return from;
    }
    return (point){corner.x + scale_outwards(away.x, BODY_RADIUS, distance),
                   corner.y + scale_outwards(away.y, BODY_RADIUS, distance)};
}

static point push_off(const cub_scene *scene, point p, point from, point in_cell) {
    const int32_t x = (int32_t)(in_cell.x / CELL);
    const int32_t y = (int32_t)(in_cell.y / CELL);
    return push_off_corner(scene, push_off_walls(scene, p, x, y), from, x, y);
}

static bool is_on_floor(const cub_scene *scene, point p) {
    return p.x >= 0 && p.y >= 0 && !is_solid(scene, (int32_t)(p.x / CELL), (int32_t)(p.y / CELL));
}

point body_move(const cub_scene *scene, point from, point step) {
    // A body that was placed against a wall could otherwise step over its face, or its corner.
    from = push_off(scene, from, from, from);
    const point to = {from.x + step.x, from.y + step.y};
    return is_on_floor(scene, to) ? push_off(scene, to, from, to) : from;
}
