// Points and vectors on the map, in fixed point.
#pragma once

#include "scene/cell_list.h"

typedef struct vec2 {
    fixed x, y;
} vec2;

// The point must not lie north or west of the map.
static inline cell vec2_cell(vec2 p) {
    return (cell){(int32_t)(p.x / CELL), (int32_t)(p.y / CELL)};
}

static inline vec2 vec2_cell_center(cell c) {
    return (vec2){c.x * (fixed)CELL + CELL / 2, c.y * (fixed)CELL + CELL / 2};
}

// A box that holds every cell that has a point within `distance` of `p`.
static inline cell_box vec2_box(vec2 p, fixed distance) {
    const cell c = vec2_cell(p);
    return cell_box_widen((cell_box){c, c}, (int32_t)((distance + CELL - 1) / CELL));
}

// A vector of `length` towards a compass heading. It must be shorter than 8,000 cells.
static inline vec2 vec2_from_heading(fixed heading, fixed length) {
    return (vec2){length * angle_sin(heading) / TRIG_ONE, -length * angle_cos(heading) / TRIG_ONE};
}

static inline vec2 vec2_add(vec2 a, vec2 b) {
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 vec2_subtract(vec2 a, vec2 b) {
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 vec2_scale(vec2 v, fixed numerator, fixed denominator) {
    return (vec2){v.x * numerator / denominator, v.y * numerator / denominator};
}

// If `b` is one cell long, this is how far `a` goes in its direction.
static inline fixed vec2_dot(vec2 a, vec2 b) {
    return (a.x * b.x + a.y * b.y) / CELL;
}

// Up to 7% too long, and much quicker than a square root.
static inline fixed vec2_rough_length(vec2 v) {
    const fixed x = v.x < 0 ? -v.x : v.x;
    const fixed y = v.y < 0 ? -v.y : v.y;
    return x > y ? x + y * 3 / 8 : y + x * 3 / 8;
}

// The compass heading of a vector, to within five degrees.
static inline fixed vec2_bearing(vec2 v) {
    const fixed sum = (v.x < 0 ? -v.x : v.x) + (v.y < 0 ? -v.y : v.y);
    const fixed from_north = QUARTER_TURN + (sum > 0 ? QUARTER_TURN * v.y / sum : 0);
    return v.x < 0 ? angle_wrap(-from_north) : from_north;
}

// The vector must be shorter than 2,000 cells, or its square would overflow.
static inline fixed vec2_length(vec2 v) {
    return fixed_sqrt(v.x * v.x + v.y * v.y);
}

// For any two points, however far apart: the squares may wrap round, but only where the first two
// tests fail. It has no branches, because in a crowd the answer cannot be predicted.
static inline bool vec2_is_within(vec2 a, vec2 b, fixed distance) {
    const uint64_t x = (uint64_t)(a.x - b.x);
    const uint64_t y = (uint64_t)(a.y - b.y);
    const uint64_t limit = (uint64_t)distance;
    return (x + limit <= 2 * limit) & (y + limit <= 2 * limit) & (x * x + y * y <= limit * limit);
}
