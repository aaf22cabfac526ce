// A far floor is filtered along the view, where a pixel covers much of it, and not across.
#include <math.h>

#include "support/memory_fs.h"
#include "support/test.h"
#include "support/test_frame.h"

enum { SIDE = 64, STRIPES = 4, WIDTH = 1200, HEIGHT = 240, FOCAL = WIDTH / 2 };

#define OPEN "|1000000000000000000000000000000000000001"
#define CORRIDOR "1111111111111111111111111111111111111111" OPEN OPEN OPEN OPEN

// The view is east along a corridor, whose floor has black and white stripes.
static test_frame render_stripes(bool run_east, double x) {
    uint32_t texels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        texels[i] = (run_east ? i / SIDE : i % SIDE) * 2 * STRIPES / SIDE % 2 ? 0xFFFFFF : 0;
    }
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "stripes.xpm", SIDE, SIDE, texels);
    cub_scene *scene = memory_fs_load(&d, "TILE 0 floor floor=stripes.xpm|" CORRIDOR
                                          "|1N00000000000000000000000000000000000001"
                                          "|1111111111111111111111111111111111111111");
    memory_fs_clear(&d);
    const cub_renderer_options sized = {.width = WIDTH, .height = HEIGHT, .fov = 90, .threads = 1};
    const test_frame frame = test_frame_render(scene, (cub_pose){x, 3.5, 90}, sized);
    cub_scene_destroy(scene);
    return frame;
}

// The share of white between two places.
static double whiteness(double from, double to) {
    enum { SAMPLES = 1000 };
    int white = 0;
    for (int i = 0; i < SAMPLES; i++) {
        white += (int)((from + (to - from) * (i + 0.5) / SAMPLES) * 2 * STRIPES) % 2;
    }
    return (double)white / SAMPLES;
}

// With one texel to a pixel, many of these would be black or white where they should be grey.
static void a_row_is_near_the_mean_of_the_floor_that_it_covers(void **state) {
    (void)state;
    double error = 0;
    int count = 0;
    for (int step = 0; step < 8; step++) {
        const double x = 1.5 + step * 0.03;
        test_frame frame = render_stripes(false, x);
        for (uint32_t below = 12; below < 45; below++) {
            const double want = whiteness(x + 0.5 * FOCAL / (below + 1), x + 0.5 * FOCAL / below);
            const uint32_t got = test_frame_pixel(&frame, WIDTH / 2, HEIGHT / 2 + below) & 0xFF;
            error += pow(got / 255.0 - want, 2);
            count++;
        }
        test_frame_release(&frame);
    }
    assert_in_range((unsigned)(100 * sqrt(error / count)), 0, 15); // in per cent
}

// A mipmap that suited the rows would be grey here.
static void stripes_along_the_view_stay_sharp(void **state) {
    (void)state;
    test_frame frame = render_stripes(true, 1.5);
    for (uint32_t below = 28; below < 45; below++) {
        for (uint32_t x = WIDTH / 2 - 2 * below; x < WIDTH / 2 + 2 * below; x++) {
            const uint32_t got = test_frame_pixel(&frame, x, HEIGHT / 2 + below);
            const double y = 3.5 + (x + 0.5 - FOCAL) * 0.5 / (below + 0.5);
            const double share = whiteness(y - 0.04, y + 0.04);
            assert_true((share > 0 && share < 1) || got == (share > 0 ? 0xFFFFFF : 0));
        }
    }
    test_frame_release(&frame);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_is_near_the_mean_of_the_floor_that_it_covers),
        cmocka_unit_test(stripes_along_the_view_stay_sharp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
