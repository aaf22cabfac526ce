// Random frames against a slow renderer that shares no code and no method with the real one, and
// against themselves on every kernel and thread count.
#include <math.h>

#include "support/memory_fs.h"
#include "support/random_scene.h"
#include "support/test.h"
#include "support/test_frame.h"

typedef struct sighting {
    double depth;
    double across; // from the face's left edge
    const wall_texture *paper;
} sighting;

// Tries the ray against every wall of the map as a box, and keeps the nearest.
static sighting look(const random_scene *s, cub_pose p, double dx, double dy, cub_faces faces) {
    sighting best = {INFINITY, 0, s->wall_textures};
    for (int cell = 0; cell < s->width * s->height; cell++) {
        const int x = cell % s->width;
        const int y = cell / s->width;
        const double in_x = fmin((x - p.x) / dx, (x + 1 - p.x) / dx);
        const double in_y = fmin((y - p.y) / dy, (y + 1 - p.y) / dy);
        const double in = fmax(in_x, in_y);
        const double out = fmin(in_x + fabs(1 / dx), in_y + fabs(1 / dy));
        if (!random_scene_is_wall(s, x, y) || in < 0 || in > out || in > best.depth) {
            continue;
        }
        const double east = p.x + in * dx - x;
        const double south = p.y + in * dy - y;
        const double across[] = {east, 1 - east, 1 - south, south};
        const int looking = in_y > in_x ? dy > 0 : 2 + (dx > 0);
        best = (sighting){in, across[looking],
                          &s->wall_textures[looking ^ (faces == CUB_FACES_OUTWARD)]};
    }
    return best;
}

static uint32_t paper_color(const wall_texture *w, double across, double down) {
    const uint32_t x = (uint32_t)fmin(across * w->width, w->width - 1);
    const uint32_t y = (uint32_t)fmin(down * w->height, w->height - 1);
    return w->pixels[y * w->width + x] & 0xFFFFFF;
}

static uint32_t count_wrong(const test_frame *got, const random_scene *s, cub_pose p,
                            const cub_renderer_options *o) {
    const double pixel = 2 * tan(o->fov * M_PI / 360) / o->width; // its side, at depth 1
    const double sine = sin(p.heading * M_PI / 180);
    const double cosine = cos(p.heading * M_PI / 180);
    uint32_t wrong = 0;
    for (uint32_t x = 0; x < o->width; x++) {
        const double right = (x + 0.5 - o->width / 2.0) * pixel;
        const sighting wall = look(s, p, sine + right * cosine, right * sine - cosine, o->faces);
        for (uint32_t y = 0; y < o->height; y++) {
            const double fall = (y + 0.5 - o->height / 2.0) * pixel;
            const double down = 0.5 + fall * wall.depth;
            const bool is_wall = down >= 0 && down < 1;
            const uint32_t plane = fall < 0 ? CEILING_COLOR : FLOOR_COLOR;
            const uint32_t color = is_wall ? paper_color(wall.paper, wall.across, down) : plane;
            const double depth = is_wall ? wall.depth : 0.5 / fabs(fall);
            wrong += test_frame_pixel(got, x, y) != color ||
                     fabs(test_frame_depth(got, x, y) - depth) > 1e-3;
        }
    }
    return wrong;
}

static cub_renderer_options random_options(rng *r) {
    cub_renderer_options o = {.threads = 1, .filter = CUB_FILTER_NEAREST};
    o.width = 20 + rng_below(r, 300);
    o.height = 20 + rng_below(r, 200);
    o.fov = 1 + rng_below(r, 1781) / 10.0;
    o.faces = rng_below(r, 2) ? CUB_FACES_INWARD : CUB_FACES_OUTWARD;
    return o;
}

static void every_frame_agrees_with_an_independent_ray(void **state) {
    (void)state;
    rng r = {1};
    for (int round = 0; round < 25; round++) {
        random_scene s = random_scene_make(&r, 24, 4 + rng_below(&r, 40));
        for (int frame = 0; frame < 4; frame++) {
            const cub_pose pose = random_scene_pose(&s, &r);
            const cub_renderer_options o = random_options(&r);
            test_frame got = test_frame_render(s.scene, pose, o);
            assert_in_range(count_wrong(&got, &s, pose, &o), 0, o.width * o.height / 1000);
            test_frame_release(&got);
        }
        random_scene_release(&s);
    }
}

static void kernels_and_threads_give_the_same_bytes(void **state) {
    (void)state;
    rng r = {2};
    for (int round = 0; round < 60; round++) {
        random_scene s = random_scene_make(&r, 40, 4 + rng_below(&r, 40));
        const cub_pose pose = random_scene_pose(&s, &r);
        cub_renderer_options o = random_options(&r);
        o.filter = round % 2 ? CUB_FILTER_MIPMAP : CUB_FILTER_NEAREST;
        o.simd = "scalar";
        test_frame want = test_frame_render(s.scene, pose, o);
        for (size_t k = 0; (o.simd = cub_simd_name(k)) != NULL; k++) {
            o.threads = 1 + rng_below(&r, 5);
            test_frame got = test_frame_render(s.scene, pose, o);
            assert_memory_equal(got.pixels, want.pixels, sizeof(uint32_t) * o.width * o.height);
            assert_memory_equal(got.depths, want.depths, sizeof(float) * o.width * o.height);
            test_frame_release(&got);
        }
        test_frame_release(&want);
        random_scene_release(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_agrees_with_an_independent_ray),
        cmocka_unit_test(kernels_and_threads_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
