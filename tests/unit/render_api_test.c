// What a renderer promises about options, memory and the caller's buffer.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/counting_allocator.h"
#include "support/random_scene.h"
#include "support/test.h"
#include "support/test_frame.h"

enum { GUARD = 0xA5, GUARD_BYTES = 64 };

// Draws into a buffer with `gap` bytes between rows, and expects the gapless image and no more.
static void assert_draws_in_place(const cub_scene *scene, cub_renderer_options o, size_t gap,
                                  bool upwards) {
    const size_t row = o.width * sizeof(uint32_t);
    const size_t size = GUARD_BYTES + gap + (row + gap) * o.height + GUARD_BYTES;
    uint8_t *want = malloc(2 * size);
    assert_non_null(want);
    uint8_t *got = want + size;
    memset(want, GUARD, 2 * size);
    const size_t top = GUARD_BYTES + gap + (upwards ? (row + gap) * (o.height - 1) : 0);
    const ptrdiff_t stride = (ptrdiff_t)(row + gap) * (upwards ? -1 : 1);

    cub_game *game = NULL;
    cub_renderer *renderer = NULL;
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    assert_int_equal(cub_renderer_create(&o, &renderer), CUB_OK);
    cub_renderer_draw(renderer, game, &(cub_frame){.pixels = got + top, .stride = stride});

    o.simd = "scalar";
    test_frame plain = test_frame_render(scene, cub_game_pose(game), o);
    for (ptrdiff_t y = 0; y < o.height; y++) {
        memcpy(want + top + y * stride, plain.pixels + y * o.width, row);
    }
    assert_memory_equal(got, want, size);
    test_frame_release(&plain);
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    free(want);
}

static void any_size_stride_and_alignment_will_do(void **state) {
    (void)state;
    const uint32_t sizes[][2] = {{1, 1}, {17, 33}, {48, 160}, {129, 47}, {16384, 3}, {2, 16384}};
    rng r = {3};
    random_scene s = random_scene_make(&r, 12, 8);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        cub_renderer_options o = {.width = sizes[i][0], .height = sizes[i][1], .fov = 100};
        for (size_t k = 0; (o.simd = cub_simd_name(k)) != NULL; k++) {
            assert_draws_in_place(s.scene, o, 0, true);
            assert_draws_in_place(s.scene, o, 1, false);
            assert_draws_in_place(s.scene, o, 7, true);
        }
    }
    random_scene_release(&s);
}

static void bad_options_are_refused(void **state) {
    (void)state;
    const cub_renderer_options bad[] = {
        {.width = 16385},
        {.height = 16385},
        {.fov = 0.99},
        {.fov = 179.01},
        {.fov = -80},
        {.fov = NAN},
        {.fov = INFINITY},
        {.threads = 257},
        {.simd = "mmx"},
        {.filter = (cub_filter)2},
        {.faces = (cub_faces)2},
        {.simd = ""},
    };
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cub_renderer *renderer = (cub_renderer *)state;
        assert_int_equal(cub_renderer_create(&bad[i], &renderer), CUB_BAD_ARGUMENT);
        assert_null(renderer);
    }
}

static void the_default_is_the_best_kernel(void **state) {
    (void)state;
    cub_renderer *renderer = NULL;
    assert_int_equal(cub_renderer_create(NULL, &renderer), CUB_OK);
    assert_string_equal(cub_renderer_simd(renderer), cub_simd_name(0));
    cub_renderer_destroy(renderer);
    cub_renderer_destroy(NULL);
}

static void only_creating_allocates_and_it_may_fail(void **state) {
    (void)state;
    counting_allocator counter = {0};
    const cub_allocator allocator = counting_allocator_interface(&counter);
    const cub_renderer_options o = {
        .width = 40, .height = 40, .threads = 3, .allocator = &allocator};
    cub_renderer *renderer = NULL;
    assert_int_equal(cub_renderer_create(&o, &renderer), CUB_OK);
    assert_int_equal(cub_renderer_threads(renderer), 3);
    const size_t requests = counter.requests;

    rng r = {4};
    random_scene s = random_scene_make(&r, 12, 8);
    cub_game *game = NULL;
    assert_int_equal(cub_game_create(s.scene, &game), CUB_OK);
    uint32_t pixels[40 * 40];
    cub_renderer_draw(renderer, game, &(cub_frame){.pixels = pixels, .lag = NAN});
    assert_int_equal(counter.requests, requests);
    cub_game_destroy(game);
    random_scene_release(&s);
    cub_renderer_destroy(renderer);
    assert_int_equal(counter.live, 0);

    for (size_t refuse = 1; refuse <= requests; refuse++) {
        counter = (counting_allocator){.refuse = refuse};
        assert_int_equal(cub_renderer_create(&o, &renderer), CUB_NO_MEMORY);
        assert_null(renderer);
        assert_int_equal(counter.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_size_stride_and_alignment_will_do),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(the_default_is_the_best_kernel),
        cmocka_unit_test(only_creating_allocates_and_it_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
