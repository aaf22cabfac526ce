#include "ui/overlay/view_cone.h"

#include "base/macros.h"
#include "world/trace_3d.h"

static float magnitude(float value) {
    return value < 0 ? -value : value;
}

// The fraction of `delta` that is in view at the height of the eye. The cone ends at a portal.
static fixed clear_fraction(const view *v, vec2 delta) {
    const world w = view_world(v);
    const vec2 from = {v->camera.x, v->camera.y};
    if (!v->scene->heights) {
        return trace_fraction_with_lag(&w, from, delta, v->lag);
    }
    const vec3 eye = vec3_at(from, v->eye_height);
    const vec3 whole = vec3_at(delta, 0);
    const trace_3d_hit hit =
        world_trace_3d(&w, eye, vec3_add(eye, whole), TRACE_DOORS | TRACE_PORTALS);
    return hit.distance * CELL / MAX(vec3_length(whole), 1);
}

// How many times (x, y) fits before something hides the view, up to `limit`.
static float cast_ray(const view *v, float x, float y, float limit) {
    const vec2 delta = {(fixed)(x * limit * CELL), (fixed)(y * limit * CELL)};
    return limit * (float)clear_fraction(v, delta) / CELL;
}

void view_cone_cast(view_cone *cone, const view *v, float tan_half_fov, float range) {
    cone->forward_x = (float)angle_sin(v->camera.heading) / TRIG_ONE;
    cone->forward_y = -(float)angle_cos(v->camera.heading) / TRIG_ONE;
    cone->edge_cos =
        CELL / (float)fixed_sqrt((int64_t)((1 + tan_half_fov * tan_half_fov) * CELL * CELL));
    cone->edge_sin = tan_half_fov * cone->edge_cos;
    cone->range = range;
    cone->west = cone->east = cone->north = cone->south = 0;
    cone->widest = tan_half_fov / (1 + tan_half_fov);
    for (int i = 0; i < VIEW_CONE_RAYS; i++) {
        const float side = cone->widest * ((float)(2 * i + 1) / VIEW_CONE_RAYS - 1);
        const float ahead = 1 - magnitude(side);
        const float x = ahead * cone->forward_x - side * cone->forward_y;
        const float y = ahead * cone->forward_y + side * cone->forward_x;
        const float length = cast_ray(v, x, y, 1.5F * range); // (x, y) is at least 0.7 long
        cone->depths[i] = ahead * length;
        cone->west = MIN(cone->west, x * length);
        cone->east = MAX(cone->east, x * length);
        cone->north = MIN(cone->north, y * length);
        cone->south = MAX(cone->south, y * length);
    }
}

float view_cone_brightness(const view_cone *cone, float x, float y, float blur) {
    const float ahead = x * cone->forward_x + y * cone->forward_y;
    const float side = y * cone->forward_x - x * cone->forward_y;
    const float inside = ahead * cone->edge_sin - magnitude(side) * cone->edge_cos;
    if (inside <= 0) {
        return 0;
    }
    const float near = 1 - (x * x + y * y) / (cone->range * cone->range);
    const int ray =
        (int)((side / ((magnitude(side) + ahead) * cone->widest) + 1) * VIEW_CONE_RAYS / 2);
    if (near <= 0 || ahead > cone->depths[CLAMP(ray, 0, VIEW_CONE_RAYS - 1)]) {
        return 0;
    }
    return near * near * MIN(inside / blur, 1);
}
