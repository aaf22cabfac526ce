// Mipmaps, against the mean of the area that each texel covers.
#include <math.h>

#include "base/macros.h"
#include "image/texture.h"
#include "support/counting_allocator.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/default_allocator.h"

static const uint32_t sides[] = {1, 2, 3, 5, 8, 31, 64, 100, 256};

static image random_image(arena *storage, uint32_t width, uint32_t height) {
    rng r = {width * 1000 + height};
    image picture;
    assert_true(image_create(&picture, storage, width, height));
    for (uint32_t x = 0; x < width; x++) {
        for (uint32_t y = 0; y < height; y++) {
            image_column(&picture, x)[y] = rng_below(&r, 4) ? rng_next(&r) >> 8 : TEXEL_TRANSPARENT;
        }
    }
    return picture;
}

// The weight of old texel `old` in new texel `at`, when each new one covers `scale` old ones.
static double weight(uint32_t old, uint32_t at, double scale) {
    return (fmin(old + 1, (at + 1) * scale) - fmax(old, at * scale)) / scale;
}

static double area_mean(const image *from, const image *to, uint32_t x, uint32_t y, int shift) {
    const double across = (double)from->width / to->width;
    const double down = (double)from->height / to->height;
    double sum = 0;
    for (uint32_t i = (uint32_t)(x * across); i < MIN(from->width, (x + 1) * across); i++) {
        for (uint32_t j = (uint32_t)(y * down); j < MIN(from->height, (y + 1) * down); j++) {
            sum += weight(i, x, across) * weight(j, y, down) *
                   (image_column(from, i)[j] >> shift & 0xFF);
        }
    }
    return sum;
}

static void assert_is_mean(const image *from, const image *to) {
    // Halving both ways only rounds. Otherwise the weights are rounded too, once each way.
    const bool halved = from->width == 2 * to->width && from->height == 2 * to->height;
    for (uint32_t x = 0; x < to->width; x++) {
        for (uint32_t y = 0; y < to->height; y++) {
            for (int shift = 0; shift < 32; shift += 8) {
                const double got = image_column(to, x)[y] >> shift & 0xFF;
                assert_true(fabs(got - area_mean(from, to, x, y, shift)) <= (halved ? 0.5 : 3));
            }
        }
    }
}

static void each_level_is_the_mean_of_the_one_before(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        arena storage = sys_arena(NULL);
        const image picture =
            random_image(&storage, sides[i / COUNT_OF(sides)], sides[i % COUNT_OF(sides)]);
        const texture *t = texture_create(&storage, &picture);
        for (uint32_t level = 1; level < t->level_count; level++) {
            assert_is_mean(&t->levels[level - 1], &t->levels[level]);
        }
        assert_int_equal(t->levels[t->level_count - 1].width, 1);
        assert_int_equal(t->levels[t->level_count - 1].height, 1);
        arena_release(&storage);
    }
}

static void a_plain_color_never_drifts(void **state) {
    (void)state;
    static const texel colors[] = {0, 0xFFFFFF, 0x01807F, TEXEL_TRANSPARENT};
    arena storage = sys_arena(NULL);
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        const image picture = random_image(&storage, 127, 45);
        for (uint32_t at = 0; at < 127 * 45; at++) {
            image_column(&picture, at / 45)[at % 45] = colors[i];
        }
        const texture *t = texture_create(&storage, &picture);
        assert_int_equal(t->levels[t->level_count - 1].texels[0], colors[i]);
    }
    arena_release(&storage);
}

static void the_longest_sides_fit(void **state) {
    (void)state;
    static const uint32_t sizes[][2] = {{16384, 1}, {1, 16384}, {16384, 3}, {16383, 17}};
    arena storage = sys_arena(NULL);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const image picture = random_image(&storage, sizes[i][0], sizes[i][1]);
        assert_in_range(texture_create(&storage, &picture)->level_count, 14, TEXTURE_MAX_LEVELS);
    }
    arena_release(&storage);
}

static void assert_levels_by_area(const texture *t) {
    const image *want = t->levels + t->level_count - 1;
    for (uint32_t texels = 0; texels < 70000; texels++) {
        const uint32_t side = want > t->levels ? MAX(want[-1].width, want[-1].height) : UINT16_MAX;
        want -= side * side <= texels;
        assert_ptr_equal(texture_level_by_area(t, texels), want);
    }
}

static void assert_levels_by_side(const texture *t) {
    const image *want = t->levels + t->level_count - 1;
    for (uint32_t pixels = 0; pixels < 1100; pixels++) {
        want -= want > t->levels && MAX(want[-1].width, want[-1].height) <= pixels;
        assert_ptr_equal(texture_level(t, pixels + 0.5), want);
    }
    assert_ptr_equal(texture_level(t, 1e12), t->levels);
}

static void a_square_gets_the_largest_level_that_it_may(void **state) {
    (void)state;
    for (size_t n = 0; n < COUNT_OF(sides) * COUNT_OF(sides); n++) {
        arena memory = sys_arena(NULL);
        const image picture =
            random_image(&memory, sides[n % COUNT_OF(sides)], sides[n / COUNT_OF(sides)]);
        const texture *t = texture_create(&memory, &picture);
        assert_levels_by_area(t);
        assert_levels_by_side(t);
        arena_release(&memory);
    }
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    arena pictures = sys_arena(NULL);
    const image picture = random_image(&pictures, 8, 8);
    bool created = false;
    for (size_t refuse = 1; !created; refuse++) {
        counting_allocator l = {.refuse = refuse};
        arena storage = counting_arena(&l);
        created = texture_create(&storage, &picture) != NULL;
        assert_int_equal(created, l.requests < refuse);
        arena_release(&storage);
        assert_int_equal(l.live, 0);
    }
    arena_release(&pictures);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_is_the_mean_of_the_one_before),
        cmocka_unit_test(a_plain_color_never_drifts),
        cmocka_unit_test(the_longest_sides_fit),
        cmocka_unit_test(a_square_gets_the_largest_level_that_it_may),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
