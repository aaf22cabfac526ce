// The kernels `fill`, `paint_row` and `paint_dots`.
#include "unit/kernel/fixture.h"
#include "unit/kernel/suites.h"

static void simd_kernels_fill_as_the_scalar_does(void **state) {
    (void)state;
    guarded want;
    guarded got;
    for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
        for (uint32_t count = 0; count <= 67; count++) {
            kernel_scalar.fill(guarded_canvas(&want, count % 7).pixels, (int32_t)count, 0x123456);
            kernel_at(k)->fill(guarded_canvas(&got, count % 7).pixels, (int32_t)count, 0x123456);
            assert_memory_equal(&want, &got, sizeof want);
        }
    }
}

// Opaque, transparent or in between, and premultiplied.
static texel random_paint(rng *r) {
    const uint32_t transparency = rng_below(r, 2) ? rng_below(r, 256) : 255 * rng_below(r, 2);
    return transparency << 24 | paint_darken(rng_next(r), 255 - transparency);
}

static void paint(const kernel *k, canvas to, const dot_pattern *p, const texel *texels) {
    k->paint_row(to.pixels, p->width, texels);
    if (p->dots->rows || p->dots->colors[0] < TEXEL_TRANSPARENT) {
        k->paint_dots(to, p);
    }
}

static void simd_kernels_paint_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {14};
    guarded want;
    guarded got;
    for (uint32_t round = 0; round < 1000; round++) {
        enum { MOST_COLORS = 5 };
        uint32_t rows[2 * BAND_ROWS * MOST_COLORS];
        texel texels[COUNT_OF(rows)];
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            rows[i] = rng_below(&r, 4) ? rng_next(&r) : 0;
            texels[i] = random_paint(&r);
        }
        dot_image dots = {texels + 1, 1, round % 3 ? rows : NULL, 1 + (int32_t)rng_below(&r, 9)};
        dots.color_count += dots.rows ? (int32_t)rng_below(&r, MOST_COLORS) : 0;
        dot_pattern p = {&dots, .room = 1 + (int32_t)rng_below(&r, GROUPS * GROUP_COLUMNS)};
        p.width = 1 + (int32_t)rng_below(&r, (uint32_t)p.room);
        p.height = 1 + (int32_t)rng_below(&r, BAND_ROWS);
        p.left = (int32_t)rng_below(&r, (uint32_t)(32 * dots.scale - p.width + 1));
        p.top = (int32_t)rng_below(&r, BAND_ROWS);
        paint(&kernel_scalar, guarded_canvas(&want, round % 7), &p, texels);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            paint(kernel_at(k), guarded_canvas(&got, round % 7), &p, texels);
            assert_memory_equal(&want, &got, sizeof want);
        }
    }
}

int test_paint(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_fill_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_paint_as_the_scalar_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
