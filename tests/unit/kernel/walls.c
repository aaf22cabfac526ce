// The kernels `map_wall` and `project_walls`.
#include <math.h>
#include <string.h>

#include "unit/kernel/fixture.h"
#include "unit/kernel/suites.h"

static void map_columns(const kernel *k, const wall_face *f, column_range shown, wall_columns *w) {
    memset(w, 0, sizeof *w);
    w->is_shaded = true;
    k->map_wall(f, shown, w);
}

static void simd_kernels_map_walls_as_the_scalar_does(void **state) {
    (void)state;
    static wall_columns want;
    static wall_columns got;
    rng r = {15};
    for (int round = 0; round < 300; round++) {
        arena memory = sys_arena(NULL);
        wall_face f = {.forward = {rng_between(&r, 0.5, 1), rng_between(&r, -1, 1)},
                       .sideways = {rng_between(&r, -3e-3, 3e-3), rng_between(&r, -0.01, 0.01)},
                       .middle = rng_between(&r, 0, WALL_COLUMNS),
                       .gap = rng_between(&r, 0, 2),
                       .eye = rng_between(&r, 0, 1),
                       .is_mirrored = rng_below(&r, 2),
                       .glows = rng_below(&r, 2),
                       .level = random_picture(&r, &memory)};
        light_line lamps;
        for (size_t i = 0; i < sizeof lamps; i++) {
            ((uint8_t *)&lamps)[i] = (uint8_t)rng_next(&r);
        }
        f.lamps = lamps.of;
        const int32_t right = 1 + (int32_t)rng_below(&r, WALL_COLUMNS);
        const column_range shown = {(int32_t)rng_below(&r, (uint32_t)right), right};
        map_columns(&kernel_scalar, &f, shown, &want);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            map_columns(kernel_at(k), &f, shown, &got);
            for (int32_t x = 0; x < right; x++) {
                assert_true(got.depth[x] == want.depth[x] && got.texels[x] == want.texels[x]);
                assert_true(got.end[x] == want.end[x] && got.shift[x] == want.shift[x]);
                assert_true(got.along[x] == want.along[x] && got.glows[x] == want.glows[x]);
                assert_true(got.lamps[0][x] == want.lamps[0][x] &&
                            got.lamps[1][x] == want.lamps[1][x]);
            }
        }
        arena_release(&memory);
    }
}

static void simd_kernels_project_walls_as_the_scalar_does(void **state) {
    (void)state;
    static wall_columns columns;
    static strip_group want[WALL_COLUMNS / GROUP_COLUMNS];
    static strip_group got[COUNT_OF(want)];
    rng r = {13};
    for (int round = 0; round < 300; round++) {
        camera c = {{.height = 1 + (int32_t)rng_below(&r, 2000)}, .eye_height = 0.5};
        c.projection.focal = rng_between(&r, 1, 3000);
        c.horizon = c.projection.height * (round % 2 ? 0.5 : rng_between(&r, -1, 2));
        columns.is_shaded = true;
        columns.ambient = random_light(&r);
        columns.fog.color = rng_next(&r) & TEXEL_COLOR;
        columns.fog.distance = round % 3 ? 1 + rng_below(&r, 50 * CELL) : 0;
        for (int x = 0; x < WALL_COLUMNS; x++) {
            const uint32_t height = random_side(&r);
            columns.depth[x] = exp(rng_between(&r, -9, 9));
            columns.shift[x] = strip_shift_for(height);
            columns.end[x] = (int32_t)(height << columns.shift[x]);
            columns.lamps[0][x] = rng_next(&r);
            columns.lamps[1][x] = rng_next(&r);
            columns.along[x] = (int32_t)rng_below(&r, LIGHT_STEPS * WEIGHT_ONE);
            columns.glows[x] = -(int32_t)rng_below(&r, 2);
        }
        kernel_scalar.project_walls(&c, &columns, WALL_COLUMNS, want);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            memset(got, 0, sizeof got);
            kernel_at(k)->project_walls(&c, &columns, WALL_COLUMNS, got);
            assert_memory_equal((const uint8_t *)want, (const uint8_t *)got, sizeof want);
        }
    }
}

int test_walls(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_map_walls_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_project_walls_as_the_scalar_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
