#include "support/test_frame.h"

#include <stdlib.h>

#include "render/renderer.h"
#include "support/test.h"

static test_frame blank(cub_renderer_options options) {
    const size_t count = (size_t)options.width * options.height;
    const test_frame s = {options.width, options.height, malloc(count * sizeof(uint32_t)),
                          malloc(count * sizeof(float))};
    assert_true(s.pixels && s.depths);
    for (size_t i = 0; i < count; i++) {
        s.pixels[i] = TEST_FRAME_UNWRITTEN;
        s.depths[i] = -1;
    }
    return s;
}

test_frame test_frame_render(const cub_scene *scene, cub_pose at, cub_renderer_options options) {
    cub_game *game = NULL;
    cub_renderer *renderer = NULL;
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    const test_frame s = blank(options);
    const cub_camera eye = {.x = at.x, .y = at.y, .heading = at.heading};
    const cub_draw_options draw = {
        .camera = &eye, .depths = s.depths, .flags = CUB_DRAW_OPEN_CAMERA_DOOR};
    assert_int_equal(
        cub_renderer_draw_with(renderer, game, &(cub_frame){.pixels = s.pixels}, &draw), CUB_OK);
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    return s;
}

test_frame test_frame_of_view(const view *v, cub_renderer_options options) {
    cub_renderer *renderer = NULL;
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    const test_frame s = blank(options);
    renderer_draw(renderer, v, (canvas){(uint8_t *)s.pixels, (ptrdiff_t)s.width * PIXEL_BYTES},
                  s.depths);
    cub_renderer_destroy(renderer);
    return s;
}

void test_frame_release(test_frame *s) {
    free(s->pixels);
    free(s->depths);
}
