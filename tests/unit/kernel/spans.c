// The kernels `spans` and `make_ramps`.
#include <stdlib.h>
#include <string.h>

#include "unit/kernel/fixture.h"
#include "unit/kernel/suites.h"

// Some are at the highest rates that a block of texels serves, or next to them.
static uint32_t random_step(rng *r, uint32_t side) {
    static const uint64_t limits[][2] = {{1, 7}, {3, 7}, {3, 15}, {7, 15}}; // texels, in pixels
    uint32_t step = rng_next(r) >> rng_below(r, 16);
    if (rng_below(r, 2)) {
        const uint64_t *limit = limits[rng_below(r, COUNT_OF(limits))];
        step = (uint32_t)((limit[0] << 32) / side / limit[1]) + rng_below(r, 3) - 1;
    }
    return rng_below(r, 2) ? step : 0 - step;
}

static texture_line random_line(rng *r, const image *picture) {
    texture_line line;
    line.u = rng_next(r);
    line.v = rng_next(r);
    line.u_step = random_step(r, picture->width);
    line.v_step = random_step(r, picture->height);
    return line;
}

static floor_span random_span(rng *r, const image *picture, int32_t longest) {
    floor_span fs = {.mip = rng_below(r, 4) ? picture : NULL};
    fs.color = rng_next(r) & TEXEL_COLOR;
    fs.line = random_line(r, picture);
    fs.taps = 1 << (rng_below(r, 2) ? 0 : rng_below(r, 3));
    fs.tap_step = rng_below(r, 2) ? random_line(r, picture) : (texture_line){.u = rng_next(r)};
    const light_rgb light = random_light(r);
    fs.shade = shade_of(light, rng_next(r) & TEXEL_COLOR);
    if (rng_below(r, 3)) {
        fs.ramp_pixels = (int32_t)(rng_below(r, 3) ? WIDEST_VECTOR * (1 + rng_below(r, 8))
                                                   : 1U << rng_below(r, 4));
        fs.first_ramp = (int32_t)rng_below(r, 20);
        longest = MIN(longest, fs.ramp_pixels * (MAX_SAMPLES - 21));
    }
    fs.count = rng_below(r, 8) ? 1 + (int32_t)rng_below(r, (uint32_t)longest) : longest;
    return fs;
}

// The brightest and the darkest come often, where a rounded slope could overshoot.
static void random_samples(light_samples *s, rng *r, int32_t ramp_pixels) {
    s->count = MAX_SAMPLES;
    s->ambient = rng_below(r, 2) ? random_light(r) : (light_rgb){{0}};
    for (size_t i = 0; i < SAMPLE_ROOM; i++) {
        const uint32_t kind = rng_below(r, 4);
        for (size_t corner = 0; corner < COUNT_OF(s->corners); corner++) {
            s->corners[corner][i] = kind < 2 ? 0 - kind : rng_next(r);
        }
        s->x[i] = rng_next(r);
        s->y[i] = rng_next(r);
        s->transmittance[i] = rng_below(r, 2) ? LIGHT_ONE : (int32_t)rng_below(r, LIGHT_ONE);
        s->reciprocal[i] = (1 << RECIPROCAL_SHIFT) / MAX(ramp_pixels, 1);
    }
}

static void simd_kernels_draw_spans_as_the_scalar_does(void **state) {
    (void)state;
    static uint8_t want[(MAX_SPAN_PIXELS + SLACK) * PIXEL_BYTES];
    static uint8_t got[sizeof want];
    static light_samples samples;
    static light_ramps ramps;
    rng r = {8};
    for (uint32_t round = 0; round < 4000; round++) {
        arena memory = sys_arena(NULL);
        const image picture = random_picture(&r, &memory);
        floor_span fs = random_span(&r, &picture, round % 20 ? 67 << round % 3 : MAX_SPAN_PIXELS);
        random_samples(&samples, &r, fs.ramp_pixels);
        memset(want, 0x55, sizeof want);
        fs.pixels = want + round % 7;
        kernel_scalar.make_ramps(&samples, &ramps);
        kernel_scalar.spans(&fs, 1, &ramps, 0);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            memset(got, 0x55, sizeof got);
            memset(&ramps, 0, sizeof ramps);
            fs.pixels = got + round % 7;
            kernel_at(k)->make_ramps(&samples, &ramps);
            kernel_at(k)->spans(&fs, 1, &ramps, 0);
            assert_memory_equal(want, got, sizeof want);
        }
        arena_release(&memory);
    }
}

// If it passed LIGHT_MAX, its 16 bits would turn negative, and the end of the ramp black.
static void a_ramp_ends_near_the_next_sample(void **state) {
    (void)state;
    static light_samples samples;
    static light_ramps ramps;
    rng r = {12};
    for (int32_t pixels = 1; pixels <= MAX_RAMP_PIXELS; pixels++) {
        random_samples(&samples, &r, pixels);
        kernel_scalar.make_ramps(&samples, &ramps);
        for (int i = 0; i < MAX_SAMPLES - 1; i++) {
            const int32_t end = (int32_t)ramps.green[i] + (int16_t)ramps.green_slope[i] * pixels;
            assert_true(end <= LIGHT_MAX);
            assert_true(abs(end - (int32_t)ramps.green[i + 1]) <= 2 * pixels);
        }
    }
}

int test_spans(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simd_kernels_draw_spans_as_the_scalar_does),
        cmocka_unit_test(a_ramp_ends_near_the_next_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
