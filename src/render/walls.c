#include "render/walls.h"

// An eye may be placed right on a wall's face, which would then be infinitely tall.
#define LEAST_DEPTH 1e-4

static const texture *face_texture(const cub_scene *scene, cub_faces faces, const hit *h) {
    static const face opposite[] = {[FACE_NORTH] = FACE_SOUTH,
                                    [FACE_SOUTH] = FACE_NORTH,
                                    [FACE_WEST] = FACE_EAST,
                                    [FACE_EAST] = FACE_WEST};
    const face name = faces == CUB_FACES_INWARD ? h->toward : opposite[h->toward];
    return scene_tile(scene, h->x, h->y)->faces[name].frames[0];
}

// Where the ray meets the face, from 0 at its left edge to 1 at its right, as seen from in front.
static double face_offset(point eye, point ray, const hit *h) {
    const bool crosses_x = h->toward == FACE_EAST || h->toward == FACE_WEST;
    const double along =
        crosses_x ? eye.y + h->depth * ray.y - h->y : eye.x + h->depth * ray.x - h->x;
    return h->toward == FACE_NORTH || h->toward == FACE_EAST ? along : 1 - along;
}

static const texel *column_at(const image *picture, double offset) {
    const int32_t x = (int32_t)(offset * picture->width);
    return image_column(picture, (uint32_t)CLAMP(x, 0, (int32_t)picture->width - 1));
}

static void project(const cub_scene *scene, const camera *c, point ray, const hit *h,
                    strip_group *g, int i) {
    const double depth = MAX(h->depth, LEAST_DEPTH);
    const double pixels = c->lens.focal / depth;
    const double upper_edge = c->horizon - (1 - c->eye_height) * pixels;
    const double lower_edge = c->horizon + c->eye_height * pixels;

    const texture *t = face_texture(scene, c->lens.faces, h);
    const image *level = c->lens.filter == CUB_FILTER_MIPMAP ? texture_level(t, pixels) : t->levels;
    stretch s = {
        .texels = column_at(level, face_offset(c->eye, ray, h)),
        .texel_count = level->height,
        .top = camera_row(c, upper_edge),
        .bottom = camera_row(c, lower_edge),
        .step = depth / c->lens.focal,
    };
    s.start = (s.top + 0.5 - upper_edge) * s.step;
    strip_set(g, i, &s);
    g->depth[i] = (float)depth;
}

void walls_project(const cub_scene *scene, const camera *c, int32_t first, int32_t count,
                   strip_group *groups) {
    hit hits[CAST_MOST_COLUMNS];
    cast_columns(scene, c, first, count, hits);
    for (int32_t left = 0; left < count; left += GROUP_COLUMNS) {
        strip_group *g = &groups[left / GROUP_COLUMNS];
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            // Past the frame's right edge the last column repeats, so every strip can be read.
            const int32_t column = MIN(left + i, count - 1);
            project(scene, c, camera_ray(c, first + column), &hits[column], g, i);
        }
        strips_finish(g);
    }
}
