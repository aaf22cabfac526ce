#include "render/visibility/wall_ray.h"

// To read the distance field after every step would cost more time than it saves.
enum { STEPS_BETWEEN_SKIPS = 4 };

static void skip_over_open_floor(const distance_field *open, ray_axis *x, ray_axis *y) {
    const int32_t blocks = distance_field_at(open, x->cell, y->cell);
    if (blocks == 0) {
        return;
    }
    const double by_x = axis_open_depth(x, blocks);
    const double by_y = axis_open_depth(y, blocks);
    const double depth = MIN(by_x, by_y);
    if (depth > MIN(x->exit, y->exit)) {
        axis_skip(x, depth);
        axis_skip(y, depth);
    }
}

// Each step crosses one grid line, so no ray slips between two cells that meet at a corner. And
// the void stops a ray as a wall does, so every ray ends by the grid's border.
static hit dda_march(const cub_scene *scene, point eye, point ray, cell from) {
    ray_axis x = axis_in(eye.x, ray.x, from.x);
    ray_axis y = axis_in(eye.y, ray.y, from.y);
    const face along_x = x.step > 0 ? FACE_EAST : FACE_WEST;
    const face along_y = y.step > 0 ? FACE_SOUTH : FACE_NORTH;
    for (;;) {
        skip_over_open_floor(&scene->distance_field, &x, &y);
        for (int i = 0; i < STEPS_BETWEEN_SKIPS; i++) {
            const bool crosses_x = x.exit < y.exit;
            const double depth = crosses_x ? axis_step(&x) : axis_step(&y);
            if (!tile_is_clear(scene_tile(scene, x.cell, y.cell))) {
                return (hit){depth, x.cell, y.cell, crosses_x ? along_x : along_y};
            }
        }
    }
}

hit ray_cast(const cub_scene *scene, point eye, point ray, double clear_depth) {
    const cell from = {(int32_t)(eye.x + clear_depth * ray.x),
                       (int32_t)(eye.y + clear_depth * ray.y)};
    return dda_march(scene, eye, ray, from);
}

hit ray_resume(const cub_scene *scene, point eye, point ray, const hit *from) {
    return dda_march(scene, eye, ray, (cell){from->x, from->y});
}

static ray_axis axis_at(double eye, double ray, double depth) {
    ray_axis a = axis_in(eye, ray, (int32_t)(eye + depth * ray));
    if (a.exit <= depth) { // rounding hid that it has crossed a grid line
        axis_step(&a);
    }
    return a;
}

ray_rewind ray_rewind_from(point eye, point ray, double depth) {
    return (ray_rewind){axis_at(eye.x, ray.x, depth), axis_at(eye.y, ray.y, depth)};
}

// At a corner a ray crosses y first, so it is x that it crossed last.
hit ray_rewind_step(ray_rewind *r) {
    const double by_x = axis_depth_at(&r->x, r->x.cell + (r->x.step < 0));
    const double by_y = axis_depth_at(&r->y, r->y.cell + (r->y.step < 0));
    const cell left = {r->x.cell, r->y.cell};
    if (by_x >= by_y) {
        axis_enter(&r->x, left.x - r->x.step);
        return (hit){by_x, left.x, left.y, r->x.step > 0 ? FACE_EAST : FACE_WEST};
    }
    axis_enter(&r->y, left.y - r->y.step);
    return (hit){by_y, left.x, left.y, r->y.step > 0 ? FACE_SOUTH : FACE_NORTH};
}

double ray_exit_depth(point eye, point ray, const hit *h) {
    const double by_x = axis_in(eye.x, ray.x, h->x).exit;
    const double by_y = axis_in(eye.y, ray.y, h->y).exit;
    return MIN(by_x, by_y);
}

void rays_intersect_face(const camera *c, int32_t first, int32_t count, hit known,
                         hit *restrict hits) {
    const bool crosses_x = face_is_across_x(known.toward);
    const bool goes_back = known.toward == FACE_WEST || known.toward == FACE_NORTH;
    const double gap = crosses_x ? known.x + goes_back - c->eye.x : known.y + goes_back - c->eye.y;
    for (int32_t i = 0; i < count; i++) {
        const point ray = camera_ray(c, first + i);
        const double depth = gap * axis_of(0, crosses_x ? ray.x : ray.y).depth_per_cell;
        hits[i] = (hit){depth, known.x, known.y, known.toward};
    }
}
