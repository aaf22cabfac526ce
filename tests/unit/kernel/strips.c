// The kernels that draw strips, and `finish_layer`.
#include <math.h>
#include <string.h>

#include "unit/kernel/fixture.h"
#include "unit/kernel/suites.h"

// An image of one column, so that a sanitizer sees any load that strays from it.
static image random_column(rng *r, arena *storage) {
    image column;
    assert_true(image_create(&column, storage, 1, 1 + rng_below(r, 2U << rng_below(r, 14))));
    const uint32_t kind = rng_below(r, 6); // a sprite is sparse, or has holes, or is solid
    for (uint32_t y = 0; y < column.height; y++) {
        const bool is_clear = kind < 2 && rng_below(r, kind == 0 ? 32 : 2);
        const uint32_t bits = kind == 1 || kind == 2 ? TEXEL_COLOR : UINT32_MAX;
        column.texels[y] = is_clear ? TEXEL_TRANSPARENT : rng_next(r) & bits;
    }
    return column;
}

// Strips whose ends are in, above or below the band, and whose steps are at or near the texel rates
// at which one loop gives way to the next.
static void random_group(strip_group *g, rng *r, const image *column, int32_t band_top) {
    static const double paces[] = {0.002, 1.0 / 48, 1.0 / 16, 1.0 / 7, 0.25, 0.332, 1.0 / 3, 0.5,
                                   1,     1.01,     1.5,      1.51,    2.06, 2.14,  2.15,    3,
                                   3.01,  4.42,     31.0 / 7, 5,       5.01, 13};
    const double most_texels = paces[rng_below(r, COUNT_OF(paces))];
    const bool covers_band = rng_below(r, 3) == 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        strip_geometry s = {column->texels, column->height, .start = rng_between(r, -0.1, 1.1)};
        s.top = band_top - 20 + (int32_t)rng_below(r, covers_band ? 21 : 30 + BAND_ROWS);
        s.bottom = s.top + (int32_t)rng_below(r, 70) + (covers_band ? 20 + BAND_ROWS : 0);
        s.step = fmin(most_texels * fmin(rng_between(r, 0, 2), 1) / column->height, 1);
        strip_set(g, i, &s);
        strip_shade(g, i, shade_of(random_light(r), rng_next(r) & TEXEL_COLOR));
        for (int32_t y = s.top; y < s.bottom; y++) {
            const uint32_t at = (g->origin[i] + g->step[i] * (uint32_t)y) >> g->shift[i];
            assert_in_range(at, 0, column->height - 1);
        }
    }
    strips_finish(g);
}

// Each strip's light goes from one random value in its top row to another in its last.
static void random_slopes(strip_slopes *slopes, rng *r, strip_group *g) {
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        light_rgb first = random_light(r);
        const light_rgb last = random_light(r);
        for (int c = 0; c < CHANNELS; c++) {
            first.of[c] = MAX(first.of[c], BAND_ROWS + 1);
            const int32_t change = MAX(last.of[c], BAND_ROWS + 1) - first.of[c];
            slopes->of[c][i] = change * (1 << SLOPE_SHIFT) / MAX(g->bottom[i] - g->top[i] - 1, 1);
        }
        strip_shade(g, i, shade_of(first, g->fog_color[i]));
    }
}

static void draw_strips(const kernel *k, int way, canvas to, const band *b,
                        const strip_group *groups, const stencil *shown,
                        const strip_slopes *slopes) {
    if (way == 0) {
        k->walls(to, b, groups, GROUPS);
    } else if (way == 1) {
        k->shaded_walls(to, b->rows, groups, GROUPS);
    } else if (way == 2) {
        k->graded_walls(to, b->rows, groups, slopes);
    } else {
        k->blend(to, b->rows, groups, shown);
    }
}

static void simd_kernels_draw_strips_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {5};
    guarded want;
    guarded got;
    for (int round = 0; round < 6000; round++) {
        arena memory = sys_arena(NULL);
        const image column = random_column(&r, &memory);
        const int32_t top = 20 + (int32_t)rng_below(&r, 16000);
        const int32_t rows = rng_below(&r, 2) ? BAND_ROWS : 1 + (int32_t)rng_below(&r, BAND_ROWS);
        band b = {{top, top + rows}, .first_floor_row = top - 9 + (int32_t)rng_below(&r, 70)};
        b.is_rgba = round % 8 == 0;
        b.ceiling = rng_next(&r) & TEXEL_COLOR;
        b.floor = rng_next(&r) & TEXEL_COLOR;
        stencil shown = {.is_even = round % 8 == 3};
        const uint32_t columns = rng_next(&r) << rng_below(&r, 12);
        for (int row = 0; row < BAND_ROWS; row++) {
            shown.rows[row] = (uint16_t)(columns & (shown.is_even ? UINT32_MAX : rng_next(&r)));
        }
        strip_group groups[GROUPS];
        for (int n = 0; n < GROUPS; n++) {
            random_group(&groups[n], &r, &column, top);
        }
        strip_slopes slopes;
        if (round % 4 == 2) {
            random_slopes(&slopes, &r, groups);
        }
        const uint32_t gap = rng_below(&r, SLACK);
        draw_strips(&kernel_scalar, round % 4, guarded_canvas(&want, gap), &b, groups, &shown,
                    &slopes);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            draw_strips(kernel_at(k), round % 4, guarded_canvas(&got, gap), &b, groups, &shown,
                        &slopes);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

// A strip with no row may hold anything else.
static void a_finished_layer_draws_only_the_columns_that_it_has(void **state) {
    (void)state;
    rng r = {11};
    guarded want;
    guarded got;
    stencil shown = {.is_even = true};
    memset(shown.rows, 0xFF, sizeof shown.rows);
    for (int round = 0; round < 300; round++) {
        arena memory = sys_arena(NULL);
        const image column = random_column(&r, &memory);
        const row_range rows = {100, 100 + BAND_ROWS};
        strip_group kept;
        random_group(&kept, &r, &column, rows.top);
        strip_group stale = kept;
        const uint16_t columns = (uint16_t)rng_next(&r);
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            if (!(columns >> i & 1)) {
                stale.bottom[i] = kept.bottom[i] = kept.top[i];
                stale.texels[i] = NULL;
                stale.step[i] = rng_next(&r);
                stale.shift[i] = rng_next(&r);
            }
        }
        strips_finish(&kept);
        kernel_scalar.blend(guarded_canvas(&want, 0), rows, &kept, &shown);
        for (size_t k = 0; kernel_at(k); k++) {
            strip_group g = stale;
            kernel_at(k)->finish_layer(&g);
            kernel_at(k)->blend(guarded_canvas(&got, 0), rows, &g, &shown);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

int test_strips(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_draw_strips_as_the_scalar_does),
        cmocka_unit_test(a_finished_layer_draws_only_the_columns_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
