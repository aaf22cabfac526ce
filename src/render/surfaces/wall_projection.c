#include "render/surfaces/wall_projection.h"

// The copy tells the compiler that no store to a strip can change the camera.
static void project_plain(const frame_plan *plan, int32_t left, const hit *hits, int32_t count,
                          strip_group *g) {
    const camera c = plan->camera;
    for (int i = 0; i < count; i++) {
        const wall_hit seen = wall_hit_of_face(plan->view, &c, camera_ray(&c, left + i), &hits[i]);
        wall_hit_project(&seen, &c, g, i);
    }
}

static void project_world(const frame_plan *plan, int32_t left, const hit *hits, int32_t count,
                          strip_group *g, panel_stack *stack) {
    const camera *c = &plan->camera;
    const bool has_doors = plan->scene->doors.count > 0;
    for (int i = 0; i < count; i++) {
        const point ray = camera_ray(c, left + i);
        const wall_hit seen = has_doors ? doors_march(plan->view, c, ray, hits[i], stack, i)
                                        : wall_hit_of_face(plan->view, c, ray, &hits[i]);
        wall_hit_project(&seen, c, g, i);
        strip_shade(g, i, wall_hit_shade(&seen, plan->view, c, ray));
    }
}

static void project_group(const frame_plan *plan, int32_t left, const hit *hits, int32_t count) {
    strip_group *g = &plan->walls[left / GROUP_COLUMNS];
    panel_stack *stack = &plan->panels[left / GROUP_COLUMNS];
    stack->count = 0;
    stack->overflowed = 0;
    if (plan->is_plain && plan->scene->doors.count == 0) {
        project_plain(plan, left, hits, count, g);
    } else {
        project_world(plan, left, hits, count, g, stack);
    }
    // Past the frame's right edge the last column repeats, so every strip can be read.
    for (int i = count; i < GROUP_COLUMNS; i++) {
        strip_copy(g, i, count - 1);
    }
    strips_finish(g);
    for (int n = 0; n < stack->count; n++) {
        strips_finish(&stack->layers[n]);
    }
}

void walls_project(const frame_plan *plan, int32_t first, int32_t count) {
    hit hits[CAST_MAX_COLUMNS];
    cast_columns(plan->scene, &plan->camera, first, count, hits);
    for (int32_t x = 0; x < count; x += GROUP_COLUMNS) {
        project_group(plan, first + x, &hits[x], MIN(count - x, GROUP_COLUMNS));
    }
}

void walls_bound(frame_plan *plan) {
    plan->walls_top = INT32_MAX;
    plan->walls_bottom = 0;
    for (int32_t n = 0; n < groups_in(plan->camera.projection.width); n++) {
        plan->walls_top = MIN(plan->walls_top, plan->walls[n].any_top);
        plan->walls_bottom = MAX(plan->walls_bottom, plan->walls[n].any_bottom);
    }
}
