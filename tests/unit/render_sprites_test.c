// Sprites in places whose right image was worked out by hand.
#include <math.h>

#include "base/macros.h"
#include "support/memory_fs.h"
#include "support/test.h"
#include "support/test_frame.h"

#define TILES                                                                                      \
    "TILE r sprite texture=red.xpm|TILE b sprite texture=blue.xpm|"                                \
    "TILE w sprite texture=lace.xpm|TILE s sprite texture=stripes.xpm|"

enum { RED = 0xFF0000, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static cub_scene *load(const char *rest, bool has_white_walls) {
    uint32_t lace[64 * 64];
    uint32_t stripes[16 * 64];
    for (uint32_t i = 0; i < COUNT_OF(lace); i++) {
        lace[i] = i % 5 < 2 ? WHITE : 0xFF000000;
    }
    for (uint32_t i = 0; i < COUNT_OF(stripes); i++) {
        stripes[i] = i / 16 % 4 < 2 ? RED : BLUE;
    }
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "red.xpm", 1, 1, &(uint32_t){RED});
    memory_fs_put_xpm(&d, "blue.xpm", 1, 1, &(uint32_t){BLUE});
    memory_fs_put_xpm(&d, "lace.xpm", 64, 64, lace);
    memory_fs_put_xpm(&d, "stripes.xpm", 16, 64, stripes);
    if (has_white_walls) {
        memory_fs_put_xpm(&d, "east.xpm", 1, 1, &(uint32_t){WHITE});
    }
    cub_scene *scene = memory_fs_load(&d, rest);
    memory_fs_clear(&d);
    return scene;
}

static cub_renderer_options sized(uint32_t width, uint32_t height) {
    return (cub_renderer_options){.width = width, .height = height, .fov = 90, .threads = 1};
}

static test_frame take(const char *rest, cub_pose at, cub_renderer_options o) {
    cub_scene *scene = load(rest, true);
    const test_frame s = test_frame_render(scene, at, o);
    cub_scene_destroy(scene);
    return s;
}

static void the_nearer_hides_the_farther_in_either_order(void **state) {
    (void)state;
    test_frame shots[] = {
        take(TILES "111111|1E0rb1|111111", (cub_pose){1.5, 1.5, 90}, sized(64, 48)),
        take(TILES "111111|1br0W1|111111", (cub_pose){4.5, 1.5, 270}, sized(64, 48))};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        assert_int_equal(test_frame_pixel(&shots[i], 32, 24), RED);
        assert_float_equal(test_frame_depth(&shots[i], 32, 24), 2, 1e-5);
        test_frame_release(&shots[i]);
    }
}

// It is half a cell away, so it spans (sin - 1) / cos to (sin + 1) / cos of the frame's half width.
static void a_near_sprite_never_flashes_up(void **state) {
    (void)state;
    enum { WIDTH = 3840, HEIGHT = 16 };
    cub_scene *scene = load(TILES "11111|10001|10r01|10N01|11111", false);
    for (int heading = 0; heading < 360; heading++) {
        test_frame s = test_frame_render(scene, (cub_pose){2.5, 3, heading}, sized(WIDTH, HEIGHT));
        const double sine = -sin(heading * M_PI / 180);
        const double cosine = cos(heading * M_PI / 180);
        const double share = fmin((sine + 1) / cosine, 1) - fmax((sine - 1) / cosine, -1);
        int red = 0;
        for (uint32_t x = 0; x < WIDTH; x++) {
            red += test_frame_pixel(&s, x, HEIGHT / 2) == RED;
        }
        assert_true(fabs(red - (cosine > 0.1 ? share * WIDTH / 2 : 0)) <= 1);
        test_frame_release(&s);
    }
    test_frame s = test_frame_render(scene, (cub_pose){2.5, 2.56, 0}, sized(WIDTH, 2160));
    assert_true(test_frame_pixel(&s, 0, 0) == RED && test_frame_pixel(&s, WIDTH - 1, 2159) == RED);
    test_frame_release(&s);
    cub_scene_destroy(scene);
}

static void mipmaps_leave_no_dark_fringe(void **state) {
    (void)state;
    for (uint32_t side = 8; side < 200; side += 13) {
        test_frame s =
            take(TILES "1111|1Ew1|1111", (cub_pose){1.5, 1.5, 90}, sized(side * 2, side));
        for (uint32_t x = side * 7 / 10 + 1; x < side * 13 / 10; x++) {
            assert_in_range(test_frame_pixel(&s, x, side / 2) & 0xFF, 254, 255);
        }
        test_frame_release(&s);
    }
}

// At half its size the image is 8 by 32 pixels, and each stripe is one row.
static void a_tall_image_keeps_its_detail(void **state) {
    (void)state;
    test_frame s = take(TILES "1111|1Es1|1111", (cub_pose){1.51, 1.5, 90}, sized(64, 64));
    for (uint32_t y = 0; y < 32; y++) {
        assert_int_equal(test_frame_pixel(&s, 32, 16 + y), y % 2 ? BLUE : RED);
    }
    test_frame_release(&s);
}

// The image covers 32 by 32 pixels in the middle of the frame, and all but one texel is empty.
static void empty_margins_are_cropped_to_the_pixel(void **state) {
    (void)state;
    for (uint32_t shown = 0; shown < 16; shown++) {
        uint32_t texels[16];
        for (uint32_t i = 0; i < 16; i++) {
            texels[i] = i == shown ? 0x123456 : 0xFF000000;
        }
        memory_fs d = {0};
        memory_fs_put_xpm(&d, "dot.xpm", 4, 4, texels);
        cub_scene *scene = memory_fs_load(&d, "TILE d sprite texture=dot.xpm|1111|1Ed1|1111");
        memory_fs_clear(&d);
        test_frame s = test_frame_render(scene, (cub_pose){1.5, 1.5, 90}, sized(64, 64));
        for (uint32_t i = 0; i < 64 * 64; i++) {
            const bool is_inside = i % 64 / 8 == 2 + shown % 4 && i / 64 / 8 == 2 + shown / 4;
            assert_int_equal(test_frame_pixel(&s, i % 64, i / 64) == 0x123456, is_inside);
        }
        test_frame_release(&s);
        cub_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearer_hides_the_farther_in_either_order),
        cmocka_unit_test(a_near_sprite_never_flashes_up),
        cmocka_unit_test(mipmaps_leave_no_dark_fringe),
        cmocka_unit_test(a_tall_image_keeps_its_detail),
        cmocka_unit_test(empty_margins_are_cropped_to_the_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
