// Any number of see-through doors and sprites, one behind another.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/visibility/door_rays.h"
#include "render/visibility/sprite_search.h"
#include "support/memory_fs.h"
#include "support/random.h"
#include "support/test.h"
#include "support/test_frame.h"

// Each image is empty but for one upright bar. Doors are a to d, and sprites are p to s.
enum { KINDS = 4, TEXELS = 64 };
static const uint32_t bar_columns[KINDS] = {0, 17, 32, 63};
static const uint32_t bar_colors[KINDS] = {0xFF0000, 0x00FF00, 0x0000FF, 0xFF00FF};

static cub_scene *load(const char *rows) {
    memory_fs d = {0};
    char *text = malloc(1024 + strlen(rows));
    assert_non_null(text);
    char *next = text;
    for (int kind = 0; kind < KINDS; kind++) {
        uint32_t texels[TEXELS * TEXELS];
        for (uint32_t i = 0; i < COUNT_OF(texels); i++) {
            texels[i] = i % TEXELS == bar_columns[kind] ? bar_colors[kind] : 0xFF000000;
        }
        // Two corners, so that no margin can be cropped.
        texels[0] = texels[TEXELS - 1] = bar_colors[kind];
        char path[16];
        sprintf(path, "%d.xpm", kind);
        memory_fs_put_xpm(&d, path, TEXELS, TEXELS, texels);
        next += sprintf(next, "TILE %c door texture=%s|TILE %c sprite texture=%s|", 'a' + kind,
                        path, 'p' + kind, path);
    }
    memcpy(next, rows, strlen(rows) + 1);
    cub_scene *scene = memory_fs_load(&d, text);
    free(text);
    memory_fs_clear(&d);
    return scene;
}

// The eye is in the middle of a corridor, where only the bars of c and r are.
static void expect_at_end_of_corridor(int count, const char *end, int first_bar) {
    const size_t width = (size_t)count + strlen(end) + 3;
    char *rows = calloc(3 * (width + 1) + 1, 1);
    assert_non_null(rows);
    memset(rows, '1', 3 * (width + 1));
    rows[width] = rows[2 * width + 1] = rows[3 * width + 2] = '|';
    rows[width + 2] = 'E';
    memset(rows + width + 3, 'a', (size_t)count);
    for (size_t i = 0; end[i]; i++) {
        rows[width + 3 + (size_t)count + i] = end[i];
    }
    cub_scene *scene = load(rows);
    const cub_renderer_options o = {65, 33, .fov = 1, .filter = CUB_FILTER_NEAREST};
    test_frame s = test_frame_render(scene, (cub_pose){1.5, 1.505, 90}, o);
    assert_int_equal(test_frame_pixel(&s, 32, 16), bar_colors[2]);
    assert_float_equal(test_frame_depth(&s, 32, 16), (float)(count + 1 + first_bar), 1e-3);
    test_frame_release(&s);
    cub_scene_destroy(scene);
    free(rows);
}

static void the_ninth_grille_shows_and_so_does_the_three_thousandth(void **state) {
    (void)state;
    for (int count = STACKED_PANELS - 1; count <= STACKED_PANELS + 1; count++) {
        expect_at_end_of_corridor(count, "c", 0);
    }
    expect_at_end_of_corridor(2999, "c", 0);
    expect_at_end_of_corridor(2999, "pcrc", 1);
    expect_at_end_of_corridor(2999, "brcr", 1);
}

enum { HALL_SIDE = 300, FRAME_WIDTH = 1201, FRAME_HEIGHT = 51 };

// Each row of the hall has only doors or only sprites. Looking north, the two are alike.
static void fill_hall(char hall[HALL_SIDE][HALL_SIDE + 1], rng *r) {
    for (int y = 0; y < HALL_SIDE; y++) {
        const uint32_t first_kind = rng_below(r, 4) ? 'p' : 'a';
        for (int x = 0; x < HALL_SIDE; x++) {
            const bool is_edge = x % (HALL_SIDE - 1) == 0 || y % (HALL_SIDE - 1) == 0;
            const bool is_empty = y == 1 || y == HALL_SIDE - 2;
            hall[y][x] = (char)(is_edge ? '1' : is_empty ? '0' : first_kind + rng_below(r, KINDS));
        }
        hall[y][HALL_SIDE] = y < HALL_SIDE - 1 ? '|' : '\0';
    }
    hall[HALL_SIDE - 2][1] = 'N';
}

// The colour of the first bar on a column's ray, or 0.
static uint32_t trace_hall(char hall[HALL_SIDE][HALL_SIDE + 1], cub_pose eye, double slope,
                           double *depth) {
    for (int y = HALL_SIDE - 3; y > 1; y--) {
        *depth = eye.y - (y + 0.5);
        const double x = eye.x + slope * *depth;
        const char c = hall[y][(int)x];
        const int kind = c - (c >= 'p' ? 'p' : 'a');
        if ((uint32_t)((x - floor(x)) * TEXELS) == bar_columns[kind]) {
            return bar_colors[kind];
        }
    }
    return 0;
}

static void a_hall_full_of_both_shows_the_first_bar_on_each_ray(void **state) {
    (void)state;
    static char hall[HALL_SIDE][HALL_SIDE + 1];
    fill_hall(hall, &(rng){3});
    cub_scene *scene = load((const char *)hall);
    const cub_pose eye = {150.123457, HALL_SIDE - 1.3, 0};
    const double fov = 52;
    assert_true(HALL_SIDE * HALL_SIDE * tan(fov * M_PI / 360) / 2 > BATCH_SPRITES);
    cub_renderer_options o = {FRAME_WIDTH,        FRAME_HEIGHT, fov,
                              CUB_FILTER_NEAREST, .threads = 1, .simd = "scalar"};
    test_frame want = test_frame_render(scene, eye, o);
    int far_bars = 0;
    for (uint32_t x = 0; x < FRAME_WIDTH; x++) {
        const double slope = (2 * (x + 0.5) / FRAME_WIDTH - 1) * tan(fov * M_PI / 360);
        double depth;
        const uint32_t color = trace_hall(hall, eye, slope, &depth);
        assert_int_equal(test_frame_pixel(&want, x, FRAME_HEIGHT / 2), color ? color : NORTH_COLOR);
        assert_float_equal(test_frame_depth(&want, x, FRAME_HEIGHT / 2),
                           (float)(color ? depth : eye.y - 1), 1e-3);
        far_bars += color && depth > 230;
    }
    assert_true(far_bars > 5);
    for (size_t k = 0; (o.simd = cub_simd_name(k)) != NULL; k++) {
        o.threads = 2 + (uint32_t)k;
        test_frame got = test_frame_render(scene, eye, o);
        assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * o.width * o.height);
        assert_memory_equal(got.depths, want.depths, sizeof(float) * o.width * o.height);
        test_frame_release(&got);
    }
    test_frame_release(&want);
    cub_scene_destroy(scene);
}

// A band that is far from the horizon shows only near panels, and must not lose any of those.
static void far_grilles_are_whole_from_top_to_bottom(void **state) {
    (void)state;
    cub_scene *scene = load("111111111111111|1Eaaaaaaaaaaac1|111111111111111");
    const cub_renderer_options o = {65, 401, .fov = 1, .filter = CUB_FILTER_NEAREST};
    test_frame s = test_frame_render(scene, (cub_pose){1.5, 1.505, 90}, o);
    const double half_height = 0.5 * 32.5 / tan(M_PI / 360) / 12;
    for (uint32_t y = 0; y < s.height; y++) {
        assert_int_equal(test_frame_pixel(&s, 32, y) == bar_colors[2],
                         fabs(y - 200.0) < half_height);
    }
    test_frame_release(&s);
    cub_scene_destroy(scene);
}

static void whatever_is_tall_shows_over_a_wall(void **state) {
    (void)state;
    static const char *const kinds[] = {"sprite", "exit", "item", "enemy"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        char text[256];
        sprintf(text,
                "SKY south.xpm|TILE t %s texture=west.xpm size=4 lift=2|111111111111111111|"
                "1E01000000000000t1|111111111111111111",
                kinds[i]);
        memory_fs d = {0};
        cub_scene *scene = memory_fs_load(&d, text);
        test_frame s = test_frame_render(scene, (cub_pose){1.0001, 1.5, 90},
                                         (cub_renderer_options){201, 201, .fov = 90});
        assert_float_equal(test_frame_depth(&s, 100, 70), 15.4999, 1e-3);
        test_frame_release(&s);
        cub_scene_destroy(scene);
        memory_fs_clear(&d);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ninth_grille_shows_and_so_does_the_three_thousandth),
        cmocka_unit_test(a_hall_full_of_both_shows_the_first_bar_on_each_ray),
        cmocka_unit_test(far_grilles_are_whole_from_top_to_bottom),
        cmocka_unit_test(whatever_is_tall_shows_over_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
