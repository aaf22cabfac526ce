// Places and steps on the map.
#pragma once

#include "scene/cell_list.h"

typedef struct vec2 {
    fixed x, y;
} vec2;

// The spot must not lie north or west of the map.
static inline cell vec2_cell(vec2 s) {
    return (cell){(int32_t)(s.x / CELL), (int32_t)(s.y / CELL)};
}

static inline vec2 vec2_cell_center(cell c) {
    return (vec2){c.x * (fixed)CELL + CELL / 2, c.y * (fixed)CELL + CELL / 2};
}

// It holds every cell that has a point within `distance` of the spot.
static inline cell_box vec2_box(vec2 s, fixed distance) {
    const cell c = vec2_cell(s);
    return cell_box_widen((cell_box){c, c}, (int32_t)((distance + CELL - 1) / CELL));
}

// A step of `length` towards a compass heading.
static inline vec2 vec2_from_heading(fixed heading, fixed length) {
    return (vec2){length * angle_sin(heading) / TRIG_ONE, -length * angle_cos(heading) / TRIG_ONE};
}

static inline vec2 vec2_add(vec2 a, vec2 b) {
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 vec2_subtract(vec2 a, vec2 b) {
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 vec2_scale(vec2 step, fixed numerator, fixed denominator) {
    return (vec2){step.x * numerator / denominator, step.y * numerator / denominator};
}

// If `b` is one cell long, this is how far `a` goes in its direction.
static inline fixed vec2_dot(vec2 a, vec2 b) {
    return (a.x * b.x + a.y * b.y) / CELL;
}

// Up to 7% too long, and much quicker than a square root.
static inline fixed vec2_rough_length(vec2 step) {
    const fixed x = step.x < 0 ? -step.x : step.x;
    const fixed y = step.y < 0 ? -step.y : step.y;
    return x > y ? x + y * 3 / 8 : y + x * 3 / 8;
}

// The compass heading of a step, to within five degrees.
static inline fixed vec2_bearing(vec2 step) {
    const fixed sum = (step.x < 0 ? -step.x : step.x) + (step.y < 0 ? -step.y : step.y);
    const fixed from_north = QUARTER_TURN + (sum > 0 ? QUARTER_TURN * step.y / sum : 0);
    return step.x < 0 ? angle_wrap(-from_north) : from_north;
}

// The step must be shorter than 2,000 cells, or its square would overflow.
static inline fixed vec2_length(vec2 step) {
    return fixed_sqrt(step.x * step.x + step.y * step.y);
}

// For any two spots, however far apart: the squares may wrap round, but only where the first two
// tests fail. It has no branches, because in a crowd the answer cannot be predicted.
static inline bool vec2_is_within(vec2 a, vec2 b, fixed distance) {
    const uint64_t x = (uint64_t)(a.x - b.x);
    const uint64_t y = (uint64_t)(a.y - b.y);
    const uint64_t most = (uint64_t)distance;
    return (x + most <= 2 * most) & (y + most <= 2 * most) & (x * x + y * y <= most * most);
}
