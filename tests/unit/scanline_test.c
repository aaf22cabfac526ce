// The set-up of floors' scanlines, and the walk that cuts them, against a look under each pixel.
#include <math.h>
#include <stdlib.h>

#include "render/surfaces/ground_walk.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/default_allocator.h"

enum { WIDTH = 1000, HEIGHT = 600, MAP_SIDE = 40 };

static plane_mapping random_mapping(rng *r, double map_side) {
    const projection frame = {WIDTH, HEIGHT, .focal = rng_between(r, 100, 2000)};
    pose at = {.heading =
                   rng_below(r, 4) ? rng_below(r, FULL_TURN) : rng_below(r, 8) * (FULL_TURN / 8)};
    camera c = camera_at(&frame, at);
    c.eye = (point){rng_between(r, 0, map_side), rng_between(r, 0, map_side)};
    c.horizon = 0.5 * rng_below(r, 2 * HEIGHT); // half of them are on a row's centre
    const fog f = {.distance = (fixed)rng_below(r, 30) * CELL, .color = rng_next(r) & TEXEL_COLOR};
    return (plane_mapping){c, 0.5, -0.5, {map_side, map_side}, MAP_SIDE + 2, f};
}

static row_runs random_runs(rng *r) {
    row_runs runs = {0};
    while (runs.count < MAX_SCANLINES) {
        const uint32_t left = rng_below(r, WIDTH);
        const uint32_t count = 1 + (rng_below(r, WIDTH - left) >> rng_below(r, 6));
        row_runs_add(&runs, (int32_t)rng_below(r, HEIGHT), (int32_t)left, (int32_t)(left + count));
    }
    return runs;
}

static void simd_kernels_map_scanlines_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {21};
    for (int round = 0; round < 500; round++) {
        const plane_mapping m = random_mapping(&r, round % 2 ? MAP_SIDE : LIMIT_MAP_SIDE);
        const row_runs runs = random_runs(&r);
        scanlines want;
        scanlines got;
        kernel_scalar.map_scanlines(&m, &runs, &want);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            kernel_at(k)->map_scanlines(&m, &runs, &got);
            assert_memory_equal((const uint8_t *)&want, (const uint8_t *)&got, sizeof want);
        }
    }
}

static void simd_kernels_place_samples_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {25};
    for (int round = 0; round < 500; round++) {
        const plane_mapping m = random_mapping(&r, MAP_SIDE);
        const row_runs runs = random_runs(&r);
        scanlines lines;
        kernel_scalar.map_scanlines(&m, &runs, &lines);
        const int32_t first = (int32_t)rng_below(&r, (uint32_t)(MAX_SAMPLES - lines.ramp_count[0]));
        const size_t bytes = (size_t)(first + lines.ramp_count[0] + 1) * sizeof(uint32_t);
        light_samples want = {.count = first};
        kernel_scalar.place_samples(&want, &lines, 0);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            light_samples got = {.count = first};
            kernel_at(k)->place_samples(&got, &lines, 0);
            assert_memory_equal(want.x, got.x, bytes);
            assert_memory_equal(want.y, got.y, bytes);
            assert_memory_equal(want.transmittance, got.transmittance, bytes);
            assert_memory_equal(want.reciprocal, got.reciprocal, bytes);
        }
    }
}

static void assert_samples_between_ends(const scanline_axis *a, int i, int32_t ramps) {
    const map_place last_ramp = a->first[i] + a->ramp_step[i] * (uint32_t)(ramps - 1);
    assert_in_range(last_ramp, MIN(a->first[i], a->last[i]), MAX(a->first[i], a->last[i]));
}

// A sample beyond an end could be in a wall, or off the map.
static void ramps_cover_a_scanline_and_stay_on_it(void **state) {
    (void)state;
    rng r = {22};
    for (int round = 0; round < 2000; round++) {
        const int32_t side = round % 2 ? MAP_SIDE : LIMIT_MAP_SIDE;
        const plane_mapping m = random_mapping(&r, side);
        const row_runs runs = random_runs(&r);
        scanlines s;
        kernel_scalar.map_scanlines(&m, &runs, &s);
        for (int i = 0; i < runs.count; i++) {
            const int32_t pixels = s.ramp_pixels[i];
            assert_int_equal(s.ramp_count[i], (runs.right[i] - runs.left[i] + pixels - 1) / pixels);
            assert_true(pixels % WIDEST_VECTOR == 0 || WIDEST_VECTOR % pixels == 0);
            assert_in_range(MAX(s.x.first[i], s.x.last[i]) / PLACES, 0, side - 1);
            assert_in_range(MAX(s.y.first[i], s.y.last[i]) / PLACES, 0, side - 1);
            assert_samples_between_ends(&s.x, i, s.ramp_count[i]);
            assert_samples_between_ends(&s.y, i, s.ramp_count[i]);
        }
    }
}

static bool is_on_map(point at) {
    return at.x > 0 && at.y > 0 && at.x < MAP_SIDE && at.y < MAP_SIDE;
}

// The walk may pass a corner on the wrong side, by as much as its ends are rounded.
static bool is_near_a_corner(point at) {
    return fabs(at.x - round(at.x)) < 2.0 / PLACES && fabs(at.y - round(at.y)) < 2.0 / PLACES;
}

// From the middle of a cell and along an axis, whole edges run through the centres of pixels.
static camera camera_square_to_the_grid(rng *r) {
    const pose at = {.heading = rng_below(r, 4) * (FULL_TURN / 4)};
    camera c = camera_at(&(projection){WIDTH, HEIGHT, .focal = 0.5 * WIDTH}, at);
    c.eye = (point){0.5 + rng_below(r, MAP_SIDE), 0.5 + rng_below(r, MAP_SIDE)};
    return c;
}

// Returns how many runs had a pixel.
static int assert_walk_finds_each_pixel(ground_walk *w, const grid *ground, const tile *tiles,
                                        scanline s) {
    int runs = 0;
    for (int32_t x = s.runs->left[s.i]; x < s.runs->right[s.i];) {
        const ground_run run = ground_walk_next(w, tiles, s);
        assert_in_range(run.end, s.runs->left[s.i], s.runs->right[s.i]);
        for (runs += x < run.end; x < run.end; x++) {
            const point at = scanline_point(s.lines, s.i, x);
            assert_true(is_near_a_corner(at) ||
                        run.tile == &tiles[grid_at(ground, (int32_t)at.x, (int32_t)at.y)]);
        }
    }
    return runs;
}

static void a_walk_gives_each_pixel_the_tile_under_it(void **state) {
    (void)state;
    static const tile tiles[2];
    rng r = {23};
    arena memory = sys_arena(NULL);
    grid ground;
    assert_true(grid_create(&ground, &memory, MAP_SIDE, MAP_SIDE, 0));
    for (int32_t n = 0; n < MAP_SIDE * MAP_SIDE; n++) {
        ground.cells[grid_index(&ground, n % MAP_SIDE, n / MAP_SIDE)] = rng_below(&r, 3) == 0;
    }
    int cuts = 0;
    for (int round = 0; round < 1000; round++) {
        plane_mapping m = random_mapping(&r, MAP_SIDE);
        m.camera = round % 2 ? m.camera : camera_square_to_the_grid(&r);
        const row_runs runs = random_runs(&r);
        scanlines lines;
        kernel_scalar.map_scanlines(&m, &runs, &lines);
        for (scanline s = {&runs, &lines, .plane.kind = PLANE_FLOOR}; s.i < runs.count; s.i++) {
            ground_walk w = ground_walk_of(&ground, s);
            if (is_on_map(scanline_point(&lines, s.i, runs.left[s.i])) &&
                is_on_map(scanline_point(&lines, s.i, runs.right[s.i] - 1))) {
                cuts += assert_walk_finds_each_pixel(&w, &ground, tiles, s) - 1;
            }
        }
    }
    assert_true(cuts > 1000);
    arena_release(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_map_scanlines_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_place_samples_as_the_scalar_does),
        cmocka_unit_test(ramps_cover_a_scanline_and_stay_on_it),
        cmocka_unit_test(a_walk_gives_each_pixel_the_tile_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
