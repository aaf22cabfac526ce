// Every kernel against the scalar one, on random input, with guard bytes round what they write.
#include <math.h>

#include "render/kernels/kernel.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/default_allocator.h"

enum { GROUPS = 2, ROW_BYTES = GROUPS * GROUP_COLUMNS * PIXEL_BYTES, SLACK = 64 };

typedef struct guarded {
    uint8_t bytes[(BAND_ROWS + 2) * (ROW_BYTES + SLACK)];
} guarded;

static canvas guarded_canvas(guarded *g, uint32_t gap) {
    for (size_t i = 0; i < sizeof g->bytes; i++) {
        g->bytes[i] = (uint8_t)(i * 37 + gap);
    }
    return (canvas){g->bytes + ROW_BYTES + gap, ROW_BYTES + gap};
}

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

static image random_picture(rng *r, arena *storage) {
    image picture;
    const uint32_t width = 1 + rng_below(r, 70);
    assert_true(image_create(&picture, storage, width, 1 + rng_below(r, 70)));
    for (uint32_t i = 0; i < picture.width * picture.stride; i++) {
        picture.texels[i] = rng_next(r);
    }
    return picture;
}

// An image of one column, so that a sanitizer sees any load that strays from it.
static image random_column(rng *r, arena *storage) {
    image column;
    assert_true(image_create(&column, storage, 1, 1 + rng_below(r, 2U << rng_below(r, 14))));
    const bool is_sparse = rng_below(r, 4) == 0; // as a sprite is
    for (uint32_t y = 0; y < column.height; y++) {
        column.texels[y] = is_sparse && rng_below(r, 32) ? TEXEL_TRANSPARENT : rng_next(r);
    }
    return column;
}

static light_rgb random_light(rng *r) {
    light_rgb g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = rng_below(r, 8) ? (int32_t)rng_below(r, LIGHT_MAX) : LIGHT_MAX;
    }
    return g;
}

// Strips whose ends are in, above or below the band, and whose steps are at or under an integer
// texel rate: that is where one loop gives way to the next.
static void random_group(strip_group *g, rng *r, const image *column, int32_t band_top) {
    static const double paces[] = {0.25, 1, 2, 3, 4, 6, 7, 16, 17, 48, 49, 64, 200};
    const double most_texels = paces[rng_below(r, COUNT_OF(paces))] / TEXEL_RATE_ROWS;
    const bool covers_band = rng_below(r, 3) == 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        strip_geometry s = {column->texels, column->height, .start = rng_between(r, -0.1, 1.1)};
        s.top = band_top - 20 + (int32_t)rng_below(r, covers_band ? 21 : 45);
        s.bottom = s.top + (int32_t)rng_below(r, 40) + (covers_band ? 20 + BAND_ROWS : 0);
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
        k->shaded_walls(to, b, groups, GROUPS);
    } else if (way == 2) {
        k->graded_walls(to, b->top, groups, slopes);
    } else {
        k->blend(to, b->top, groups, shown);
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
        band b = {.top = 20 + (int32_t)rng_below(&r, 16000)};
        stencil shown;
        const uint32_t columns = rng_next(&r) << rng_below(&r, 12);
        for (int row = 0; row < BAND_ROWS; row++) {
            shown.rows[row] = (uint16_t)(columns & rng_next(&r));
            b.background[row] = rng_next(&r) & TEXEL_COLOR;
        }
        strip_group groups[GROUPS];
        for (int n = 0; n < GROUPS; n++) {
            random_group(&groups[n], &r, &column, b.top);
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

static floor_span random_run(rng *r, const image *picture) {
    floor_span fs = {.mip = rng_below(r, 4) ? picture : NULL, .shade = shade_of(LIGHT_FULL, 0)};
    fs.color = rng_next(r) & TEXEL_COLOR;
    fs.u = rng_next(r);
    fs.v = rng_next(r);
    fs.u_step = rng_next(r) >> rng_below(r, 12);
    fs.v_step = 0 - (rng_next(r) >> rng_below(r, 12));
    if (rng_below(r, 4)) {
        const light_rgb light = random_light(r);
        fs.shade = shade_of(light, rng_next(r) & TEXEL_COLOR);
    }
    return fs;
}

static void simd_kernels_draw_spans_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {8};
    guarded want;
    guarded got;
    for (uint32_t round = 0; round < 2000; round++) {
        arena memory = sys_arena(NULL);
        const image picture = random_picture(&r, &memory);
        const int32_t count = 1 + (int32_t)(round % (round < 1000 ? 67 : 600));
        const floor_span fs = random_run(&r, &picture);
        kernel_scalar.texture_span(guarded_canvas(&want, round % 7), count, &fs);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            kernel_at(k)->texture_span(guarded_canvas(&got, round % 7), count, &fs);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

static void random_lit_span(lit_span *fs, rng *r) {
    *fs = (lit_span){.fog_color = rng_next(r) & TEXEL_COLOR};
    for (size_t i = 0; i < COUNT_OF(fs->texels); i++) {
        fs->texels[i] = rng_next(r) & TEXEL_COLOR;
    }
    for (uint32_t left = 1 + rng_below(r, 8); left > 0; left--) {
        light_ramp *ramp = &fs->ramps[fs->ramp_count++];
        ramp->count = 1 + (int32_t)rng_below(r, 2U << rng_below(r, 6));
        ramp->light = random_light(r);
        const light_rgb end = random_light(r);
        for (int c = 0; c < CHANNELS; c++) {
            ramp->slope.of[c] = (end.of[c] - ramp->light.of[c]) * (1 << SLOPE_SHIFT) / ramp->count;
        }
        fs->count += ramp->count;
    }
}

static void simd_kernels_draw_lit_spans_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {10};
    guarded want;
    guarded got;
    for (uint32_t round = 0; round < 1000; round++) {
        lit_span fs;
        random_lit_span(&fs, &r);
        kernel_scalar.light_span(guarded_canvas(&want, round % 7), &fs);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            kernel_at(k)->light_span(guarded_canvas(&got, round % 7), &fs);
            assert_memory_equal(&want, &got, sizeof want);
        }
    }
}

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
        sky_band b = {&picture, rng_next(&r), angles, cosines, {0}};
        const double height = rng_between(&r, 0, 100);
        const double step = ldexp(rng_between(&r, 0, 8), -(int)rng_below(&r, 6));
        stencil shown;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_fill_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_draw_strips_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_draw_spans_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_draw_lit_spans_as_the_scalar_does),
        cmocka_unit_test(simd_kernels_draw_the_sky_as_the_scalar_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
