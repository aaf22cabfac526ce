// The kernels `map_face` and `cut_strips`.
#include <math.h>
#include <string.h>

#include "unit/kernel/fixture.h"
#include "unit/kernel/suites.h"

// From a unit of height that fills the frame to one that is far less than a row.
static face_mapping random_mapping(rng *r, arena *storage) {
    const double scale = 2000 * rng_between(r, 0.5, 1) / (1 << rng_below(r, 15));
    face_mapping m = {{scale, scale * rng_between(r, -0.01, 0.01)},
                      .focal = 100,
                      .length = 4.9,
                      .offset_sign = 1};
    m.horizon = rng_between(r, -50, 150);
    m.along_eye = rng_between(r, 0, 5);
    m.along_step = rng_between(r, -1, 1);
    m.anchor_drop = rng_between(r, -3, 3);
    m.mip = random_picture(r, storage);
    m.light = random_light(r);
    m.fog =
        (fog){.color = rng_next(r) & TEXEL_COLOR, .distance = rng_below(r, 4) * 20 * (fixed)CELL};
    return m;
}

static lit_tile random_tile(rng *r) {
    lit_tile lit = {.is_even = rng_below(r, 2), .inset = 0.01F};
    lit.per_height = (float)rng_between(r, 1, 4);
    for (size_t i = 0; i < sizeof lit.upper.of; i++) {
        ((uint8_t *)lit.upper.of)[i] = (uint8_t)rng_next(r);
        ((uint8_t *)lit.lower.of)[i] = (uint8_t)rng_next(r);
    }
    return lit;
}

// The strip must start at `*top`, and show the texels that its rows' centres are on.
static void assert_strip_is_next(const face_mapping *m, const strip_group *g, int i, int32_t units,
                                 int16_t *top) {
    assert_int_equal(g->top[i], *top);
    for (; *top < g->bottom[i]; ++*top) {
        const double below =
            (*top + 0.5 - m->horizon) / edge_scale_at(m->scale, i) - m->anchor_drop;
        const double index = (double)(strip_texel_at(g, i, *top) - g->texels[i]);
        assert_true(index < m->mip.height);
        assert_true(fabs(units + (index + 0.5) / m->mip.height - below) < 0.51 / m->mip.height);
    }
}

static void every_kernel_cuts_a_face_into_the_same_strips(void **state) {
    (void)state;
    rng r = {17};
    for (int round = 0; round < 600; round++) {
        arena memory = sys_arena(NULL);
        const face_mapping m = random_mapping(&r, &memory);
        const lit_tile lit = random_tile(&r);
        const int32_t left = (int32_t)rng_below(&r, GROUP_COLUMNS);
        const int32_t right = left + 1 + (int32_t)rng_below(&r, (uint32_t)(GROUP_COLUMNS - left));
        int16_t top[GROUP_COLUMNS];
        int16_t bottom[GROUP_COLUMNS];
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            top[i] = (int16_t)rng_below(&r, 30);
            bottom[i] = (int16_t)(top[i] + (int32_t)rng_below(&r, 60));
        }
        face_columns columns[8]; // one for each kernel
        for (size_t k = 0; kernel_at(k); k++) {
            kernel_at(k)->map_face(&m, &(region){{left, right}, top + left, bottom + left},
                                   &columns[k]);
        }
        int32_t units = NO_UNITS;
        for (int i = left; i < right; i++) {
            units = MIN(units, columns[0].units[i]);
        }
        for (int32_t next = 0; units != NO_UNITS; units = next) {
            strip_group g[2]; // the first kernel's, and each other's
            strip_slopes slopes[2];
            memset(g, 0x5A, sizeof g);
            memset(slopes, 0x5A, sizeof slopes);
            next = kernel_at(0)->cut_strips(&m, columns, units, &lit, g, slopes);
            for (size_t k = 1; kernel_at(k); k++) {
                assert_int_equal(
                    kernel_at(k)->cut_strips(&m, &columns[k], units, &lit, g + 1, slopes + 1),
                    next);
                assert_memory_equal((uint8_t *)g, (uint8_t *)(g + 1), sizeof *g);
                assert_memory_equal(slopes, slopes + 1, sizeof *slopes);
            }
            for (int i = left; i < right; i++) {
                assert_strip_is_next(&m, g, i, units, &top[i]);
            }
        }
        assert_memory_equal(top + left, bottom + left, (size_t)(right - left) * sizeof *top);
        arena_release(&memory);
    }
}

int test_faces(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_cuts_a_face_into_the_same_strips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
