// One axis of a DDA: where a ray crosses the grid lines of x, or those of y.
#pragma once

#include "scene/distance_field.h"

// Stands in for 1/0. Unlike infinity it can be multiplied by zero.
#define HUGE_RECIPROCAL 1e30

// The DDA's state on one axis. Tutorials call `depth_per_cell` deltaDist, and `exit` sideDist.
typedef struct ray_axis {
    double eye, ray;
    double depth_per_cell;
    int32_t step; // 1 or -1
    int32_t cell;
    double exit; // the depth at which the ray leaves `cell`
} ray_axis;

static inline ray_axis axis_of(double eye, double ray) {
    return (ray_axis){eye, ray, ray == 0 ? HUGE_RECIPROCAL : 1 / ray, .step = ray < 0 ? -1 : 1};
}

// Computed from the eye each time, not accumulated, so that skipping cells cannot change it.
static inline double axis_depth_at(const ray_axis *a, double coordinate) {
    return (coordinate - a->eye) * a->depth_per_cell;
}

static inline void axis_enter(ray_axis *a, int32_t entered) {
    a->cell = entered;
    a->exit = axis_depth_at(a, entered + (a->step > 0));
}

static inline ray_axis axis_in(double eye, double ray, int32_t entered) {
    ray_axis a = axis_of(eye, ray);
    axis_enter(&a, entered);
    return a;
}

static inline void axis_skip(ray_axis *a, double depth) {
    axis_enter(a, (int32_t)(a->eye + depth * a->ray));
}

// Returns the depth at which the ray enters the next cell.
static inline double axis_step(ray_axis *a) {
    const double depth = a->exit;
    axis_enter(a, a->cell + a->step);
    return depth;
}

// The depth at which the ray is half a cell from leaving the empty blocks round it. That margin
// keeps a skip inside them, whatever the rounding.
static inline double axis_open_depth(const ray_axis *a, int32_t blocks) {
    const int32_t centre = a->cell / BLOCK_SIDE * BLOCK_SIDE + BLOCK_SIDE / 2;
    const int32_t reach = blocks * BLOCK_SIDE - BLOCK_SIDE / 2;
    return axis_depth_at(a, centre + a->step * (reach - 0.5));
}
