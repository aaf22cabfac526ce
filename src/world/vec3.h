// Points and vectors with a height, in fixed point.
#pragma once

#include "world/vec2.h"

typedef struct vec3 {
    fixed x, y, z;
} vec3;

static inline vec3 vec3_at(vec2 p, fixed z) {
    return (vec3){p.x, p.y, z};
}

static inline vec2 vec3_xy(vec3 v) {
    return (vec2){v.x, v.y};
}

static inline vec3 vec3_add(vec3 a, vec3 b) {
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec3 vec3_subtract(vec3 a, vec3 b) {
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec3 vec3_scale(vec3 v, fixed numerator, fixed denominator) {
    return vec3_at(vec2_scale(vec3_xy(v), numerator, denominator), v.z * numerator / denominator);
}

// The vector must be shorter than 3,000 cells, or its square would overflow.
static inline fixed vec3_length(vec3 v) {
    return fixed_sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

// The points may be any distance apart on the map.
static inline bool vec3_is_within(vec3 a, vec3 b, fixed distance) {
    const vec3 v = vec3_subtract(a, b);
    return vec2_is_within(vec3_xy(a), vec3_xy(b), distance) &&
           v.x * v.x + v.y * v.y + v.z * v.z <= distance * distance;
}
