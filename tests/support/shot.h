// Renders one frame and its depth buffer, for a test to inspect.
#pragma once

#include "cub3d_internal.h"

struct view;

typedef struct shot {
    uint32_t width, height;
    uint32_t *pixels;
    float *depths;
} shot;

// Fails the test if the pose or the options are refused. They must give a width and a height.
shot shot_take(const cub_scene *scene, cub_pose at, cub_renderer_options options);
// The same for a view that was put together by hand.
shot shot_of_view(const struct view *v, cub_renderer_options options);
void shot_release(shot *s);

static inline uint32_t shot_pixel(const shot *s, uint32_t x, uint32_t y) {
    return s->pixels[y * s->width + x];
}

static inline float shot_depth(const shot *s, uint32_t x, uint32_t y) {
    return s->depths[y * s->width + x];
}
