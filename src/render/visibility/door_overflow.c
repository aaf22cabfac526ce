#include "render/visibility/door_overflow.h"

#include <float.h>

// A panel that is further off than this has no row in the band.
static double farthest_in_band(const camera *c, int32_t top) {
    if (top + BAND_ROWS + 1 < c->horizon) {
        return camera_plane_depth(c, top + BAND_ROWS);
    }
    return top - 1 > c->horizon ? camera_plane_depth(c, top - 1) : FLT_MAX;
}

static point ray_of(const far_panels *walk, int i) {
    return camera_ray(&walk->plan->camera, walk->group * GROUP_COLUMNS + i);
}

void far_panels_begin(far_panels *walk, const frame_plan *plan, int32_t group, int32_t top,
                      float near, float far) {
    walk->plan = plan;
    walk->group = group;
    walk->near = near;
    walk->far = far;
    walk->walking = 0;
    const panel_stack *stack = &plan->panels[group];
    const double by_band = farthest_in_band(&plan->camera, top);
    const double by_depth = far * (1 + (double)FLT_EPSILON); // a depth may round down to `far`
    const double most = MIN(by_band, by_depth);
    for (int i = 0; most > near && i < GROUP_COLUMNS; i++) {
        if (stack->overflowed >> i & 1 && most >= stack->overflow[i].near) {
            const double start = MIN(most, stack->overflow[i].far);
            walk->rays[i] = ray_rewind_from(plan->camera.eye, ray_of(walk, i), start);
            walk->walking |= (uint16_t)(1U << i);
        }
    }
}

static bool find_next(far_panels *walk, int i, wall_hit *seen) {
    const frame_plan *plan = walk->plan;
    const double nearest = plan->panels[walk->group].overflow[i].near;
    while (walk->walking >> i & 1) {
        const hit h = ray_rewind_step(&walk->rays[i]);
        if (h.depth <= nearest || (float)h.depth <= walk->near) {
            walk->walking &= (uint16_t) ~(1U << i);
        }
        if (h.depth >= nearest && scene_tile(plan->scene, h.x, h.y)->kind == TILE_DOOR &&
            doors_see_through(plan->view, &plan->camera, ray_of(walk, i), h, seen) &&
            (float)seen->depth > walk->near && (float)seen->depth <= walk->far) {
            return true;
        }
    }
    return false;
}

bool far_panels_next(far_panels *walk, strip_group *layer) {
    const frame_plan *plan = walk->plan;
    bool is_empty = true;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        wall_hit seen;
        if (find_next(walk, i, &seen)) {
            doors_set_strip(layer, i, is_empty, &seen, plan->view, &plan->camera);
            is_empty = false;
        }
    }
    if (!is_empty) {
        strips_finish(layer);
    }
    return !is_empty;
}
