// Frames whose right values were worked out by hand. Most are faults that raycasters often have.
#include <stdlib.h>

#include "support/memory_fs.h"
#include "support/test.h"
#include "support/test_frame.h"

#define CLOSET "111|1N1|111"
#define ROOM "11111|10001|10N01|10001|11111"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

static cub_renderer_options sized(uint32_t width, uint32_t height) {
    return (cub_renderer_options){
        .width = width, .height = height, .fov = 90, .filter = CUB_FILTER_NEAREST, .threads = 1};
}

typedef struct wall_texture {
    uint32_t width, height;
    uint32_t *pixels;
} wall_texture;

// With a `paper`, all four walls have it. Without, each has its own plain colour.
static test_frame take(const char *map, const wall_texture *paper, cub_pose pose,
                       cub_renderer_options o) {
    static const char *const paths[] = {"north.xpm", "south.xpm", "west.xpm", "east.xpm"};
    memory_fs d = {0};
    for (int i = 0; paper && i < 4; i++) {
        memory_fs_put_xpm(&d, paths[i], paper->width, paper->height, paper->pixels);
    }
    cub_scene *scene = memory_fs_load(&d, map);
    const test_frame s = test_frame_render(scene, pose, o);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
    return s;
}

static void assert_all(test_frame s, uint32_t color) {
    for (uint32_t i = 0; i < s.width * s.height; i++) {
        assert_int_equal(s.pixels[i], color);
    }
    test_frame_release(&s);
}

static void a_flat_wall_is_flat(void **state) {
    (void)state;
    test_frame s = take(ROOM, NULL, (cub_pose){2.5, 2.5, 0}, sized(64, 64));
    for (uint32_t x = 0; x < 64; x++) {
        assert_float_equal(test_frame_depth(&s, x, 32), 1.5, 1e-6);
        for (uint32_t y = 0; y < 64; y++) {
            const uint32_t plane = y < 21 ? CEILING_COLOR : FLOOR_COLOR;
            assert_int_equal(test_frame_pixel(&s, x, y), y >= 21 && y <= 42 ? NORTH_COLOR : plane);
        }
    }
    // The first and last rows are 31.5 pixels from the horizon, and the focal length is 32.
    assert_float_equal(test_frame_depth(&s, 5, 0), 16 / 31.5F, 1e-6);
    assert_float_equal(test_frame_depth(&s, 5, 63), 16 / 31.5F, 1e-6);
    test_frame_release(&s);
}

static void textures_are_upright_and_unmirrored(void **state) {
    (void)state;
    const wall_texture paper = {2, 2, (uint32_t[]){RED, GREEN, BLUE, WHITE}};
    for (int heading = 0; heading < 360; heading += 90) {
        test_frame s = take(CLOSET, &paper, (cub_pose){1.5, 1.5, heading}, sized(64, 64));
        for (uint32_t i = 0; i < 64 * 64; i++) {
            assert_int_equal(s.pixels[i], paper.pixels[i / (32 * 64) * 2 + i % 64 / 32]);
        }
        test_frame_release(&s);
    }
}

static void each_heading_shows_its_own_texture(void **state) {
    (void)state;
    const uint32_t clockwise[] = {NORTH_COLOR, EAST_COLOR, SOUTH_COLOR, WEST_COLOR};
    cub_renderer_options outward = sized(64, 64);
    outward.faces = CUB_FACES_OUTWARD;
    for (int i = 0; i < 4; i++) {
        const cub_pose pose = {1.5, 1.5, 90 * i};
        assert_all(take(CLOSET, NULL, pose, sized(64, 64)), clockwise[i]);
        assert_all(take(CLOSET, NULL, pose, outward), clockwise[(i + 2) % 4]);
    }
}

static void the_view_is_not_mirrored(void **state) {
    (void)state;
    test_frame s = take("1111|1001|1N01|1111", NULL, (cub_pose){1.5, 2.5, 0}, sized(64, 64));
    assert_float_equal(test_frame_depth(&s, 0, 32), 0.508, 1e-3);
    assert_float_equal(test_frame_depth(&s, 63, 32), 1.5, 1e-6);
    test_frame_release(&s);
}

// The middle face is 42.67 pixels a side, so it holds 42 pixel centres each way.
static void walls_do_not_stretch_with_the_frame(void **state) {
    (void)state;
    const wall_texture paper = {2, 1, (uint32_t[]){RED, GREEN}};
    test_frame s = take(ROOM, &paper, (cub_pose){2.5, 2.5, 0}, sized(128, 64));
    assert_int_equal(test_frame_pixel(&s, 42, 32), GREEN);
    assert_int_equal(test_frame_pixel(&s, 43, 32), RED);
    assert_int_equal(test_frame_pixel(&s, 84, 32), GREEN);
    assert_int_equal(test_frame_pixel(&s, 85, 32), RED);
    assert_int_equal(test_frame_pixel(&s, 43, 10), CEILING_COLOR);
    assert_int_equal(test_frame_pixel(&s, 43, 11), RED);
    assert_int_equal(test_frame_pixel(&s, 43, 52), RED);
    assert_int_equal(test_frame_pixel(&s, 43, 53), FLOOR_COLOR);
    test_frame_release(&s);
}

// Seen from the closet's middle, a face fills a square frame, and a texel's place is plain to see.
static void assert_covers_face(uint32_t width, uint32_t height) {
    const wall_texture paper = {width, height, calloc((size_t)width * height, sizeof(uint32_t))};
    assert_non_null(paper.pixels);
    for (uint32_t i = 0; i < width * height; i++) {
        paper.pixels[i] = 1 + i % 61;
    }
    test_frame s = take(CLOSET, &paper, (cub_pose){1.5, 1.5, 0}, sized(64, 64));
    for (uint32_t i = 0; i < 64 * 64; i++) {
        const uint32_t x = (2 * (i % 64) + 1) * width / 128;
        const uint32_t y = (2 * (i / 64) + 1) * height / 128;
        assert_int_equal(s.pixels[i], paper.pixels[y * width + x]);
    }
    test_frame_release(&s);
    free(paper.pixels);
}

static void a_texture_of_any_size_covers_one_face(void **state) {
    (void)state;
    assert_covers_face(1, 1);
    assert_covers_face(3, 5);
    assert_covers_face(1, 16384);
    assert_covers_face(16383, 1);
}

static void black_and_transparent_texels_are_black(void **state) {
    (void)state;
    const wall_texture paper = {2, 1, (uint32_t[]){0x000000, 0xFF000000}};
    assert_all(take(CLOSET, &paper, (cub_pose){1.5, 1.5, 0}, sized(64, 64)), 0);
}

static void a_ray_may_run_along_an_axis_or_a_grid_line(void **state) {
    (void)state;
    const cub_pose poses[] = {
        {2.5, 2.5, 0}, {2, 2.5, 0}, {2, 2.5, 180}, {2.5, 2, 90}, {2.5, 2, 270}};
    for (size_t i = 0; i < sizeof poses / sizeof *poses; i++) {
        test_frame s = take(ROOM, NULL, poses[i], sized(65, 64));
        assert_float_equal(test_frame_depth(&s, 32, 32), 1.5, 1e-6);
        test_frame_release(&s);
    }
}

static void every_ray_ends_at_a_missing_corner(void **state) {
    (void)state;
    for (int heading = 45; heading < 360; heading += 90) {
        test_frame s = take(" 1 |1N1| 1 ", NULL, (cub_pose){1.5, 1.5, heading}, sized(65, 64));
        assert_float_equal(test_frame_depth(&s, 32, 32), 0.70711, 1e-4);
        test_frame_release(&s);
    }
}

static void an_eye_may_touch_a_wall(void **state) {
    (void)state;
    assert_all(take(CLOSET, NULL, (cub_pose){1.5, 1, 0}, sized(64, 64)), NORTH_COLOR);
}

static void mipmaps_blend_what_is_too_fine_to_show(void **state) {
    (void)state;
    static uint32_t chequers[128 * 128];
    for (uint32_t i = 0; i < 128 * 128; i++) {
        chequers[i] = (i + i / 128) % 2 ? 0xFEFEFE : 0;
    }
    const wall_texture paper = {128, 128, chequers};
    cub_renderer_options o = sized(100, 100);
    o.filter = CUB_FILTER_MIPMAP;
    assert_all(take(CLOSET, &paper, (cub_pose){1.5, 1.5, 0}, o), 0x7F7F7F);

    o.width = o.height = 128;
    test_frame s = take(CLOSET, &paper, (cub_pose){1.5, 1.5, 0}, o);
    assert_memory_equal(s.pixels, chequers, sizeof chequers);
    test_frame_release(&s);
}

// A floor of single black and white texels, looked at from far enough for each to be under a pixel.
static void mipmaps_blend_a_far_floor(void **state) {
    (void)state;
    uint32_t checks[64 * 64];
    for (uint32_t i = 0; i < 64 * 64; i++) {
        checks[i] = (i + i / 64) % 2 ? WHITE : 0;
    }
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "checks.xpm", 64, 64, checks);
    cub_scene *scene =
        memory_fs_load(&d, "TILE , floor floor=checks.xpm|11111|1,,,1|1,,,1|1,N,1|11111");
    cub_renderer_options o = sized(100, 100);
    o.filter = CUB_FILTER_MIPMAP;
    test_frame s = test_frame_render(scene, (cub_pose){2.5, 3.5, 0}, o);
    for (uint32_t y = 65; y < 85; y++) {
        assert_int_equal(test_frame_pixel(&s, 50, y), 0x808080);
    }
    test_frame_release(&s);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_wall_is_flat),
        cmocka_unit_test(textures_are_upright_and_unmirrored),
        cmocka_unit_test(each_heading_shows_its_own_texture),
        cmocka_unit_test(the_view_is_not_mirrored),
        cmocka_unit_test(walls_do_not_stretch_with_the_frame),
        cmocka_unit_test(a_texture_of_any_size_covers_one_face),
        cmocka_unit_test(black_and_transparent_texels_are_black),
        cmocka_unit_test(a_ray_may_run_along_an_axis_or_a_grid_line),
        cmocka_unit_test(every_ray_ends_at_a_missing_corner),
        cmocka_unit_test(an_eye_may_touch_a_wall),
        cmocka_unit_test(mipmaps_blend_what_is_too_fine_to_show),
        cmocka_unit_test(mipmaps_blend_a_far_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
