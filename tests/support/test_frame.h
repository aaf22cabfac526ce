// Renders one frame and its depth buffer, for a test to inspect.
#pragma once

#include "cub3d_internal.h"

struct view;

// What a pixel holds unless the renderer writes it. Its depth is then negative.
#define TEST_FRAME_UNWRITTEN 0xDEADBEEFu

typedef struct test_frame {
    uint32_t width, height;
    uint32_t *pixels;
    float *depths;
} test_frame;

// Fails the test if the pose or the options are refused. They must give a width and a height.
test_frame test_frame_render(const cub_scene *scene, cub_pose at, cub_renderer_options options);
// The same for a view that was put together by hand.
test_frame test_frame_of_view(const struct view *v, cub_renderer_options options);
void test_frame_release(test_frame *s);

static inline uint32_t test_frame_pixel(const test_frame *s, uint32_t x, uint32_t y) {
    return s->pixels[y * s->width + x];
}

static inline float test_frame_depth(const test_frame *s, uint32_t x, uint32_t y) {
    return s->depths[y * s->width + x];
}
