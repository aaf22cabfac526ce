// Lamps: where their light goes, and how it looks.
#include <math.h>
#include <stdlib.h>

#include "render/kernels/floor_span.h"
#include "render/light_slice.h"
#include "support/memory_fs.h"
#include "support/test.h"
#include "support/test_frame.h"

#define DARK "AMBIENT 0,0,0|TILE * floor light=255,255,255 radius=6|TILE s door secret|"
#define SQUARE                                                                                     \
    "111111111|100000001|100000001|100000001|1000*0001|100000001|100000001|1N0000001|111111111"

enum { MAX_DOORS = 2 };

static const cub_renderer_options frame = {.width = 640, .height = 360, .fov = 90, .threads = 1};

static cub_scene *load(const char *rest) {
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "holes.xpm", 2, 1, (const uint32_t[]){0xFF000000, 0x808080});
    cub_scene *scene = memory_fs_load(&d, rest);
    memory_fs_clear(&d);
    return scene;
}

static int32_t floor_light(const char *rest, fixed opening, point at) {
    cub_scene *scene = load(rest);
    door_opening doors[MAX_DOORS];
    for (size_t i = 0; i < MAX_DOORS; i++) {
        doors[i].now = doors[i].before = (int32_t)opening;
    }
    const int32_t light = light_on_sprite(&(view){.scene = scene, .doors = doors}, at, 0).of[0];
    cub_scene_destroy(scene);
    return light;
}

static bool is_lit(const char *rest, double x, double y) {
    return floor_light(rest, 0, (point){x, y}) > 0;
}

static void walls_and_opaque_doors_block_light_and_others_do_not(void **state) {
    (void)state;
    assert_true(is_lit(DARK "11111|1*0N1|11111", 3, 1.5));
    assert_true(is_lit(DARK "TILE b door bars|11111|1*bN1|11111", 3, 1.5));
    assert_true(is_lit(DARK "TILE b door texture=holes.xpm|11111|1*bN1|11111", 3, 1.5));
    assert_true(is_lit(DARK "TILE w window texture=north.xpm|11111|1*wN1|11111", 3, 1.5));
    assert_true(is_lit(DARK "11111|1*DN1|11111", 2.49, 1.5));
    assert_false(is_lit(DARK "11111|1*DN1|11111", 2.51, 1.5));
    assert_false(is_lit(DARK "11111|1*DN1|11111", 3, 1.5));
    assert_false(is_lit(DARK "11111|1*1N1|11111", 3, 1.5));
    assert_false(is_lit(DARK "11111|1*sN1|11111", 3, 1.5));
    assert_false(is_lit(DARK "1111|1*11|11N1|1111", 2, 2));
    assert_false(is_lit(DARK "1111111111|1*000000N1|1111111111", 8, 1.5));
}

static void light_grows_with_the_opening_of_each_door_that_it_passes(void **state) {
    (void)state;
    const point at = {4.5, 1.5};
    const int32_t full = floor_light(DARK "111111|1*00N1|111111", 0, at);
    assert_true(full > LIGHT_ONE / 4);
    for (int32_t n = 0; n <= 4; n++) {
        const fixed opening = CELL * n / 4;
        const int32_t errors[] = {
            floor_light(DARK "111111|1*D0N1|111111", opening, at) - full * n / 4,
            floor_light(DARK "111111|1*s0N1|111111", opening, at) - full * n / 4,
            floor_light(DARK "111111|1*DsN1|111111", opening, at) - full * n * n / 16};
        const int32_t rounding = n % 4 ? LIGHT_ONE / LIGHT_SAMPLE_ONE / 2 : 0;
        for (size_t i = 0; i < COUNT_OF(errors); i++) {
            assert_true(abs(errors[i]) <= rounding);
        }
    }
}

static void a_dark_room_stays_black_beside_a_bright_one(void **state) {
    (void)state;
    cub_scene *scene = load(DARK "1111111|1**1111|1**D001|1**10N1|1***1s1|1*****1|1111111");
    for (int heading = 0; heading < 360; heading += 45) {
        test_frame s = test_frame_render(scene, (cub_pose){5.5, 3, heading}, frame);
        for (uint32_t i = 0; i < s.width * s.height; i++) {
            assert_int_equal(s.pixels[i], 0);
        }
        test_frame_release(&s);
    }
    cub_scene_destroy(scene);
}

static void a_face_turned_from_the_lamp_is_dark(void **state) {
    (void)state;
    cub_scene *scene = load(DARK "111111|1*0001|100101|1N0001|111111");
    const view v = {.scene = scene};
    const camera c = {0};
    const light_line facing = light_on_face(&v, c.eye, (cell){3, 1}, FACE_SOUTH, 0);
    const light_line behind = light_on_face(&v, c.eye, (cell){4, 2}, FACE_WEST, 0);
    assert_true(add_line(light_ambient(v.scene), &facing, 0.99).of[0] > LIGHT_ONE / 8);
    assert_int_equal(add_line(light_ambient(v.scene), &behind, 0.01).of[0], 0);
    cub_scene_destroy(scene);
}

// The ceiling's blue is 96. Any seam between cells, spans or ramps would show as an error.
static void assert_smooth(const cub_scene *scene, uint32_t width) {
    const cub_renderer_options sized = {.width = width, .height = 360, .fov = 90, .threads = 1};
    const double focal = width / 2.0;
    test_frame s = test_frame_render(scene, (cub_pose){4.2, 7.7, 0}, sized);
    uint32_t tried = 0;
    for (uint32_t i = 0; i < width * 180; i++) {
        const uint32_t x = i % width, y = i / width;
        const double depth = 0.5 * focal / (179.5 - y);
        const double east = ((x + 0.5) / focal - 1) * depth - 0.3;
        if (depth < 6.5 && fabs(east) < 3.5) {
            const double share = hypot(east, 3.2 - depth) / 6;
            const double want = 96 * 1.5 * pow(1 - share * share, 2) / (1 + 3 * share * share);
            assert_true(fabs((test_frame_pixel(&s, x, y) & 0xFF) - want) < 1.5);
            tried++;
        }
    }
    assert_true(tried > 50 * width);
    test_frame_release(&s);
}

static void light_falls_off_smoothly_with_distance(void **state) {
    (void)state;
    cub_scene *scene = load(DARK SQUARE);
    assert_smooth(scene, 640);
    assert_smooth(scene, MAX_SPAN_PIXELS + 100);
    cub_scene_destroy(scene);
}

static void light_at_most_doubles_a_texel(void **state) {
    (void)state;
    cub_scene *scene =
        load("TILE * floor light=255,255,255 radius=9|11111|1***1|1***1|1*N*1|11111");
    test_frame s = test_frame_render(scene, (cub_pose){2.5, 3.5, 0}, frame);
    assert_int_equal(test_frame_pixel(&s, 320, 359), 2 * FLOOR_COLOR);
    assert_int_equal(test_frame_pixel(&s, 320, 180), 0xFF0000);
    test_frame_release(&s);
    cub_scene_destroy(scene);
}

static void a_shut_secret_door_is_a_wall_to_the_last_pixel(void **state) {
    (void)state;
#define HALL(c) "FOG 9,9,40 9|" DARK "1111111|1*00001|1000001|110" c "011|100N0*1|1111111"
    cub_scene *secret = load(HALL("s"));
    cub_scene *plain = load(HALL("1"));
    static const cub_pose places[] = {{3.5, 1.5, 0}, {2.5, 3.5, 0}, {4.3, 3.2, 0}, {3, 4.5, 0}};
    for (size_t i = 0; i < 8 * COUNT_OF(places); i++) {
        cub_pose at = places[i / 8];
        at.heading = 45.0 * (double)(i % 8);
        test_frame got = test_frame_render(secret, at, frame);
        test_frame want = test_frame_render(plain, at, frame);
        assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * got.width * got.height);
        test_frame_release(&got);
        test_frame_release(&want);
    }
    cub_scene_destroy(secret);
    cub_scene_destroy(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_opaque_doors_block_light_and_others_do_not),
        cmocka_unit_test(light_grows_with_the_opening_of_each_door_that_it_passes),
        cmocka_unit_test(a_dark_room_stays_black_beside_a_bright_one),
        cmocka_unit_test(a_face_turned_from_the_lamp_is_dark),
        cmocka_unit_test(light_falls_off_smoothly_with_distance),
        cmocka_unit_test(light_at_most_doubles_a_texel),
        cmocka_unit_test(a_shut_secret_door_is_a_wall_to_the_last_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
