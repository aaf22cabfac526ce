#include "textbook.h"

#include <math.h>

#include "scene/scene.h"

typedef struct point {
    double x, y;
} point;

typedef struct camera {
    point at;
    point direction, right; // of length 1
    double focal_length;    // the pixels that one cell covers at a depth of 1
} camera;

typedef struct wall_hit {
    const image *texture_image;
    double depth;
    double wall_x; // from 0 at the face's left edge to 1
} wall_hit;

static const image *full_size(const animation *a) {
    return &a->frames[0]->levels[0];
}

static uint32_t texel_index(double fraction, uint32_t count) {
    const uint32_t index = (uint32_t)(fraction * count);
    return index < count ? index : count - 1;
}

// In 256ths.
static uint32_t fog_density(const fog *f, double depth) {
    return f->distance ? (uint32_t)(256 * fmin(depth * CELL / (double)f->distance, 1)) : 0;
}

static uint32_t fogged(uint32_t color, const fog *f, uint32_t density) {
    if (density == 0) {
        return color & TEXEL_COLOR;
    }
    const uint32_t transmittance = 256 - density;
    const uint32_t red_blue = (color & 0xFF00FF) * transmittance + (f->color & 0xFF00FF) * density;
    const uint32_t green = (color & 0x00FF00) * transmittance + (f->color & 0x00FF00) * density;
    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0x00FF00);
}

static point ray_through(const camera *c, const framebuffer *frame, uint32_t x) {
    const double side = (x + 0.5 - frame->width / 2.0) / c->focal_length;
    return (point){c->direction.x + c->right.x * side, c->direction.y + c->right.y * side};
}

static void draw_row(const cub_scene *scene, const camera *c, const framebuffer *frame,
                     uint32_t y) {
    const double below_horizon = y + 0.5 - frame->height / 2.0;
    const tile *ground = &scene->tiles[CELL_FLOOR];
    const surface *s = below_horizon < 0 ? &ground->ceiling : &ground->floor;
    const double depth = c->focal_length / 2 / fmax(fabs(below_horizon), 0.5);
    const uint32_t density = fog_density(&scene->fog, depth);
    uint32_t *pixels = frame->pixels + (size_t)y * frame->width;
    const uint32_t *end = pixels + frame->width;
    if (s->kind != SURFACE_PICTURE) {
        const uint32_t color = fogged(s->color, &scene->fog, density);
        while (pixels < end) {
            *pixels++ = color;
        }
        return;
    }
    const image texture_image = *full_size(&s->picture);
    const point ray = ray_through(c, frame, 0);
    const point step = {c->right.x * depth / c->focal_length, c->right.y * depth / c->focal_length};
    for (point p = {c->at.x + ray.x * depth, c->at.y + ray.y * depth}; pixels < end; pixels++) {
        const texel *column =
            image_column(&texture_image, texel_index(p.x - floor(p.x), texture_image.width));
        const texel t = column[texel_index(p.y - floor(p.y), texture_image.height)];
        *pixels = fogged(t, &scene->fog, density);
        p = (point){p.x + step.x, p.y + step.y};
    }
}

static wall_hit dda_cast(const cub_scene *scene, point from, point ray) {
    int32_t x = (int32_t)from.x;
    int32_t y = (int32_t)from.y;
    // DDA: the depth between grid lines, and the depth of the next one, along each axis.
    const point delta_distance = {fabs(1 / ray.x), fabs(1 / ray.y)};
    point side_distance = {(ray.x < 0 ? from.x - x : x + 1 - from.x) * delta_distance.x,
                           (ray.y < 0 ? from.y - y : y + 1 - from.y) * delta_distance.y};
    bool crossed_x;
    do {
        crossed_x = side_distance.x < side_distance.y;
        if (crossed_x) {
            side_distance.x += delta_distance.x;
            x += ray.x < 0 ? -1 : 1;
        } else {
            side_distance.y += delta_distance.y;
            y += ray.y < 0 ? -1 : 1;
        }
    } while (tile_is_walkable(scene_tile(scene, x, y)));

    const face seen =
        crossed_x ? (ray.x < 0 ? FACE_WEST : FACE_EAST) : (ray.y < 0 ? FACE_NORTH : FACE_SOUTH);
    const double depth =
        crossed_x ? side_distance.x - delta_distance.x : side_distance.y - delta_distance.y;
    const double hit_coordinate = crossed_x ? from.y + ray.y * depth : from.x + ray.x * depth;
    const double wall_x = hit_coordinate - floor(hit_coordinate);
    return (wall_hit){full_size(&scene_tile(scene, x, y)->faces[seen]), depth,
                      seen == FACE_NORTH || seen == FACE_EAST ? wall_x : 1 - wall_x};
}

static void draw_column(const cub_scene *scene, const camera *c, framebuffer frame, uint32_t x) {
    const wall_hit hit = dda_cast(scene, c->at, ray_through(c, &frame, x));
    const image texture_image = *hit.texture_image;
    const texel *column =
        image_column(&texture_image, texel_index(hit.wall_x, texture_image.width));
    const uint32_t density = fog_density(&scene->fog, hit.depth);
    const double step = hit.depth / c->focal_length; // of the wall's height, for each row
    const double top = (frame.height - 1 / step) / 2;
    const uint32_t first = (uint32_t)fmax(ceil(top - 0.5), 0);
    double wall_y = (first + 0.5 - top) * step;
    for (uint32_t y = first; y < frame.height - first; y++) {
        frame.pixels[(size_t)y * frame.width + x] =
            fogged(column[texel_index(wall_y, texture_image.height)], &scene->fog, density);
        wall_y += step;
    }
}

void textbook_draw(const cub_scene *scene, cub_pose at, double fov, const framebuffer *frame) {
    const double heading = at.heading * M_PI / 180;
    const camera c = {.at = {at.x, at.y},
                      .direction = {sin(heading), -cos(heading)},
                      .right = {cos(heading), sin(heading)},
                      .focal_length = frame->width / 2.0 / tan(fov * M_PI / 360)};
    for (uint32_t y = 0; y < frame->height; y++) {
        draw_row(scene, &c, frame, y);
    }
    for (uint32_t x = 0; x < frame->width; x++) {
        draw_column(scene, &c, *frame, x);
    }
}
