#include "ui/overlay/sight.h"

#include "base/macros.h"
#include "world/trace.h"

static float magnitude(float value) {
    return value < 0 ? -value : value;
}

// How many times (x, y) fits before a wall or a door, up to `limit`.
static float cast_ray(const view *v, float x, float y, float limit) {
    const world w = {v->scene, v->doors};
    const vec2 delta = {(fixed)(x * limit * CELL), (fixed)(y * limit * CELL)};
    const fixed fraction = trace_with_lag(&w, (vec2){v->camera.x, v->camera.y}, delta, v->lag);
    return limit * (float)fraction / CELL;
}

void sight_cast(sight *s, const view *v, float spread, float reach) {
    s->forward_x = (float)angle_sin(v->camera.heading) / TRIG_ONE;
    s->forward_y = -(float)angle_cos(v->camera.heading) / TRIG_ONE;
    s->edge_cos = CELL / (float)fixed_sqrt((int64_t)((1 + spread * spread) * CELL * CELL));
    s->edge_sin = spread * s->edge_cos;
    s->reach = reach;
    s->west = s->east = s->north = s->south = 0;
    s->widest = spread / (1 + spread);
    for (int i = 0; i < SIGHT_RAYS; i++) {
        const float side = s->widest * ((float)(2 * i + 1) / SIGHT_RAYS - 1);
        const float ahead = 1 - magnitude(side);
        const float x = ahead * s->forward_x - side * s->forward_y;
        const float y = ahead * s->forward_y + side * s->forward_x;
        const float length = cast_ray(v, x, y, 1.5F * reach); // (x, y) is at least 0.7 long
        s->depths[i] = ahead * length;
        s->west = MIN(s->west, x * length);
        s->east = MAX(s->east, x * length);
        s->north = MIN(s->north, y * length);
        s->south = MAX(s->south, y * length);
    }
}

float sight_at(const sight *s, float x, float y, float blur) {
    const float ahead = x * s->forward_x + y * s->forward_y;
    const float side = y * s->forward_x - x * s->forward_y;
    const float inside = ahead * s->edge_sin - magnitude(side) * s->edge_cos;
    if (inside <= 0) {
        return 0;
    }
    const float near = 1 - (x * x + y * y) / (s->reach * s->reach);
    const int ray = (int)((side / ((magnitude(side) + ahead) * s->widest) + 1) * SIGHT_RAYS / 2);
    if (near <= 0 || ahead > s->depths[CLAMP(ray, 0, SIGHT_RAYS - 1)]) {
        return 0;
    }
    return near * near * MIN(inside / blur, 1);
}
