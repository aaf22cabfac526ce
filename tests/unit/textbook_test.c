// The benchmark's baseline must do the same work as the renderer, or the comparison means nothing.
#include "textbook.h"

#include <stdlib.h>

#include "support/memory_fs.h"
#include "support/random.h"
#include "support/test.h"
#include "support/test_frame.h"

enum { WIDTH = 320, HEIGHT = 181, FOV = 83, SIDE = 7 };

#define WALLS "NO north.xpm|SO south.xpm|WE west.xpm|EA east.xpm|"
#define MAP "11111111|10000001|10100101|100N0001|10000101|11111111|"

static cub_scene *load_with_noise(const char *lines) {
    static const char *const paths[] = {"north.xpm", "south.xpm", "west.xpm",
                                        "east.xpm",  "floor.xpm", "ceiling.xpm"};
    rng r = {3};
    memory_fs d = {0};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        uint32_t pixels[SIDE * SIDE];
        for (int n = 0; n < SIDE * SIDE; n++) {
            pixels[n] = rng_below(&r, 1 << 24);
        }
        memory_fs_put_xpm(&d, paths[i], SIDE, SIDE - 2, pixels);
    }
    memory_fs_put_lines(&d, "noise.cub", lines);
    const cub_reader reader = memory_fs_reader(&d);
    cub_scene *scene;
    assert_int_equal(
        cub_scene_load("noise.cub", &(cub_scene_options){.reader = &reader}, NULL, &scene), CUB_OK);
    memory_fs_clear(&d);
    return scene;
}

static bool is_near(uint32_t a, uint32_t b, int tolerance) {
    bool near = true;
    for (int shift = 0; shift < 32; shift += 8) {
        near &= abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)) <= tolerance;
    }
    return near;
}

// A pixel on the edge between two texels may fall either way, so one in a hundred may differ.
static void compare(const char *lines, int tolerance) {
    cub_scene *scene = load_with_noise(lines);
    const framebuffer frame = {WIDTH, HEIGHT, calloc(WIDTH * HEIGHT, sizeof(uint32_t))};
    const cub_renderer_options options = {
        .width = WIDTH, .height = HEIGHT, .fov = FOV, .filter = CUB_FILTER_NEAREST};
    for (int heading = 0; heading < 360; heading += 30) {
        const cub_pose at = {3.37, 3.61, heading};
        test_frame ours = test_frame_render(scene, at, options);
        textbook_draw(scene, at, FOV, &frame);
        uint32_t different = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            different += !is_near(ours.pixels[i], frame.pixels[i], tolerance);
        }
        assert_in_range(different, 0, WIDTH * HEIGHT / 100);
        test_frame_release(&ours);
    }
    free(frame.pixels);
    cub_scene_destroy(scene);
}

static void it_draws_the_same_walls(void **state) {
    (void)state;
    compare(WALLS "F 10,20,30|C 40,50,60|" MAP, 0);
}

// The two round their fog differently.
static void it_draws_the_same_floors_and_fog(void **state) {
    (void)state;
    compare(WALLS "F floor.xpm|C ceiling.xpm|FOG 90,40,200 6|" MAP, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_draws_the_same_walls),
        cmocka_unit_test(it_draws_the_same_floors_and_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
