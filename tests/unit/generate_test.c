// cub_scene_generate, against loading the files that `cub3D new` would write.
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "internal/generate.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/test.h"

enum { WIDTH = 96, HEIGHT = 64 };

static bool write_bytes(void *file, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, file) == count;
}

static cub_scene *load_from_files(const cub_generate_options *options) {
    static const char *const files[] = {"a.xpm", "b.xpm", "c.xpm", "d.xpm"};
    cub_generated *g;
    assert_int_equal(cub_generated_create(options, &g), CUB_OK);
    memory_fs d = {0};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        memory_fs_put(&d, files[i], g->textures[i].xpm, g->textures[i].size);
    }
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert_true(cub_generated_write(g, "./", files, (cub_sink){write_bytes, out}));
    fclose(out);
    memory_fs_put(&d, "new.cub", text, size);
    free(text);
    cub_generated_destroy(g);

    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options loading = {.rules = CUB_RULES_SUBJECT, .reader = &reader};
    cub_scene *scene;
    assert_int_equal(cub_scene_load("new.cub", &loading, NULL, &scene), CUB_OK);
    memory_fs_clear(&d);
    return scene;
}

// Destroys the scene.
static void draw(cub_scene *scene, uint32_t *pixels) {
    const cub_renderer_options options = {.width = WIDTH, .height = HEIGHT, .threads = 1};
    cub_game *game;
    cub_renderer *renderer;
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    cub_renderer_draw(renderer, game, &(cub_frame){.pixels = pixels});
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
}

static void assert_same_frame(const cub_generate_options *call, const cub_generate_options *files) {
    uint32_t got[WIDTH * HEIGHT];
    uint32_t want[WIDTH * HEIGHT];
    cub_scene *scene;
    assert_int_equal(cub_scene_generate(call, &scene), CUB_OK);
    draw(scene, got);
    draw(load_from_files(files), want);
    assert_memory_equal(got, want, sizeof want);
}

static void the_frame_is_that_of_the_files(void **state) {
    (void)state;
    static const cub_generate_options cases[] = {
        {CUB_GENERATE_MAZE, 3, 3, .seed = 1},
        {CUB_GENERATE_MAZE, 20, 11, .seed = UINT32_MAX},
        {CUB_GENERATE_ROOMS, 60, 40, .seed = 7},
        {CUB_GENERATE_ROOMS, 65536, 3, .seed = 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_same_frame(&cases[i], &cases[i]);
    }
}

static void the_default_is_a_maze_of_33_by_25(void **state) {
    (void)state;
    assert_same_frame(NULL, &(cub_generate_options){CUB_GENERATE_MAZE, 33, 25, .seed = 0});
}

static void bad_options_are_refused(void **state) {
    (void)state;
    static const cub_generate_options cases[] = {
        {.width = 2},
        {.height = 2},
        {.width = 65537, .height = 3},
        {.width = 8001, .height = 8000},
        {.width = 65536, .height = 65536},
        {.kind = CUB_GENERATE_ROOMS + 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cub_scene *scene;
        assert_int_equal(cub_scene_generate(&cases[i], &scene), CUB_BAD_ARGUMENT);
        assert_null(scene);
    }
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    bool was_refused = true;
    for (size_t request = 1; was_refused; request++) {
        counting_allocator counts = {.refuse = request};
        const cub_allocator allocator = counting_allocator_interface(&counts);
        const cub_generate_options options = {CUB_GENERATE_ROOMS, .allocator = &allocator};
        cub_scene *scene;
        const cub_status status = cub_scene_generate(&options, &scene);
        was_refused = counts.requests >= request;
        assert_true(status == CUB_OK || (status == CUB_NO_MEMORY && was_refused && !scene));
        cub_scene_destroy(scene);
        assert_int_equal(counts.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_is_that_of_the_files),
        cmocka_unit_test(the_default_is_a_maze_of_33_by_25),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
