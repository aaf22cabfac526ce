#include "render/visibility/wall_ray.h"

// A coordinate in fixed point. Its error after the longest ray is still far less than GRAZING.
enum { FRACTION_BITS = 40 };
#define FIXED_ONE (INT64_C(1) << FRACTION_BITS)
#define GRAZING (FIXED_ONE >> 20)

// Each step crosses one grid line, so no ray slips between two cells that meet at a corner. And
// the void stops a ray as a wall does, so every ray ends by the grid's border.
static hit dda_march(const cub_scene *scene, point eye, point ray, cell from) {
    ray_axis x = axis_in(eye.x, ray.x, from.x);
    ray_axis y = axis_in(eye.y, ray.y, from.y);
    const face along_x = x.step > 0 ? FACE_EAST : FACE_WEST;
    const face along_y = y.step > 0 ? FACE_SOUTH : FACE_NORTH;
    for (;;) {
        const bool crosses_x = x.exit < y.exit;
        const double depth = crosses_x ? axis_step(&x) : axis_step(&y);
        if (!tile_is_clear(scene_tile(scene, x.cell, y.cell))) {
            return (hit){depth, x.cell, y.cell, crosses_x ? along_x : along_y};
        }
    }
}

// A ray's major axis is the one that it moves faster along. The other is its minor axis.
static inline cell cell_of_axes(bool is_x_major, int32_t major, int32_t minor) {
    return is_x_major ? (cell){major, minor} : (cell){minor, major};
}

static inline hit hit_entering(point eye, point ray, cell c, bool crosses_x) {
    const face along_x = ray.x < 0 ? FACE_WEST : FACE_EAST;
    const face along_y = ray.y < 0 ? FACE_NORTH : FACE_SOUTH;
    hit h = {0, c.x, c.y, crosses_x ? along_x : along_y};
    h.depth = hit_depth(&h, eye, ray);
    return h;
}

// The same hit, sooner. Which line the DDA crosses next is a branch that the processor cannot
// predict. Here, as in Bresenham's algorithm, each step crosses one line of the major axis, and an
// addition gives the minor coordinate there. So a step tests two cells: before the line and after
// it. A ray that all but touches a corner is left to the DDA, whose rounding decides.
static inline hit march_by_major_axis(const cub_scene *scene, point eye, point ray, cell from,
                                      bool is_x_major) {
    const ray_axis a = is_x_major ? axis_in(eye.x, ray.x, from.x) : axis_in(eye.y, ray.y, from.y);
    const double minor_ray = is_x_major ? ray.y : ray.x;
    const int64_t slope = (int64_t)(minor_ray * a.step * FIXED_ONE * a.depth_per_cell);
    int64_t minor = (int64_t)(((is_x_major ? eye.y : eye.x) + a.exit * minor_ray) * FIXED_ONE);
    const bool *is_clear = scene->distance_field.is_clear;
    for (int32_t major = a.cell;;) {
        cell c;
        // To read the distance field after every step would cost more time than it saves.
        UNROLL(1) for (int i = 0; i < BLOCK_SIDE; i++, minor += slope) {
            if (((minor + GRAZING) & (FIXED_ONE - 1)) < 2 * GRAZING) {
                return dda_march(scene, eye, ray, from);
            }
            c = cell_of_axes(is_x_major, major, (int32_t)(minor >> FRACTION_BITS));
            if (!is_clear[grid_at(&scene->grid, c.x, c.y)] && !cell_equals(c, from)) {
                return hit_entering(eye, ray, c, !is_x_major);
            }
            major += a.step;
            c = cell_of_axes(is_x_major, major, (int32_t)(minor >> FRACTION_BITS));
            if (!is_clear[grid_at(&scene->grid, c.x, c.y)]) {
                return hit_entering(eye, ray, c, is_x_major);
            }
        }
        const int32_t blocks = distance_field_at(&scene->distance_field, c.x, c.y);
        const int32_t skipped = MAX((blocks - 1) * BLOCK_SIDE - 1, 0);
        major += skipped * a.step;
        minor += skipped * slope;
    }
}

static hit march(const cub_scene *scene, point eye, point ray, cell from) {
    return ray.x * ray.x > ray.y * ray.y ? march_by_major_axis(scene, eye, ray, from, true)
                                         : march_by_major_axis(scene, eye, ray, from, false);
}

hit ray_cast(const cub_scene *scene, point eye, point ray, double clear_depth) {
    const cell from = {(int32_t)(eye.x + clear_depth * ray.x),
                       (int32_t)(eye.y + clear_depth * ray.y)};
    return march(scene, eye, ray, from);
}

hit ray_resume(const cub_scene *scene, point eye, point ray, const hit *from) {
    return march(scene, eye, ray, (cell){from->x, from->y});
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
