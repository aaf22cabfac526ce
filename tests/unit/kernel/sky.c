// The kernel `sky`.
#include <math.h>

#include "unit/kernel/fixture.h"
#include "unit/kernel/suites.h"

static void simd_kernels_draw_the_sky_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {9};
    guarded want;
    guarded got;
    for (uint32_t round = 0; round < 500; round++) {
        arena memory = sys_arena(NULL);
        const image picture = random_picture(&r, &memory);
        uint32_t angles[GROUPS * GROUP_COLUMNS];
        float cosines[GROUPS * GROUP_COLUMNS];
        for (size_t x = 0; x < COUNT_OF(angles); x++) {
            angles[x] = rng_next(&r);
            cosines[x] = (float)fmin(rng_between(&r, 0, 2), 1);
        }
        const int32_t rows = BAND_ROWS - (int32_t)(round % 3 * 20);
        sky_band b = {rows, &picture, rng_next(&r), angles, cosines, {0}, 0};
        const double height = rng_between(&r, 0, 100);
        const double step = ldexp(rng_between(&r, 0, 8), -(int)rng_below(&r, 6));
        b.row_height = (float)step + 1e-6F;
        stencil shown = {0};
        for (int row = 0; row < BAND_ROWS; row++) {
            b.heights[row] = (float)fmax(height - step * row, 0);
            shown.rows[row] = rng_below(&r, 2) ? UINT16_MAX : (uint16_t)rng_next(&r);
        }
        const int32_t left = (int32_t)(round % GROUPS) * GROUP_COLUMNS;
        kernel_scalar.sky(guarded_canvas(&want, round % 7), &b, left, &shown);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            kernel_at(k)->sky(guarded_canvas(&got, round % 7), &b, left, &shown);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

int test_sky(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_draw_the_sky_as_the_scalar_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
