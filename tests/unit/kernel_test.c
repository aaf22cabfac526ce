// Every kernel against the scalar one, on random input, with guard bytes round what they write.
#include <math.h>
#include <string.h>

#include "render/kernels/kernel.h"
#include "support/random.h"
#include "support/test.h"
#include "sys/memory.h"

enum { GROUPS = 2, ROW_BYTES = GROUPS * GROUP_COLUMNS * PIXEL_BYTES, SLACK = 64 };

typedef struct guarded {
    uint8_t bytes[(BAND_ROWS + 2) * (ROW_BYTES + SLACK)];
} guarded;

static canvas guarded_canvas(guarded *g, uint32_t gap) {
    memset(g, 0xA5, sizeof *g);
    return (canvas){g->bytes + ROW_BYTES + gap, ROW_BYTES + gap};
}

static void twins_fill_as_the_scalar_does(void **state) {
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

// An image of one column, so that a sanitizer sees any load that strays from it.
static image random_column(rng *r, arena *home) {
    image column;
    assert_true(image_create(&column, home, 1, 1 + rng_below(r, 2U << rng_below(r, 14))));
    for (uint32_t y = 0; y < column.height; y++) {
        column.texels[y] = rng_next(r);
    }
    return column;
}

// Strips whose ends are in, above or below the band, and whose steps are at or under a power of
// two: that is where one way of fetching texels gives way to the next.
static void random_group(strip_group *g, rng *r, const image *column, int32_t band_top) {
    const double most_texels = ldexp(1, (int)rng_below(r, 10) - 6);
    const bool covers_band = rng_below(r, 3) == 0;
    for (int i = 0; i < GROUP_COLUMNS; i++) {
        stretch s = {column->texels, column->height, .start = rng_between(r, -0.1, 1.1)};
        s.top = band_top - 20 + (int32_t)rng_below(r, covers_band ? 21 : 45);
        s.bottom = s.top + (int32_t)rng_below(r, 40) + (covers_band ? 20 + BAND_ROWS : 0);
        s.step = fmin(most_texels * fmin(rng_between(r, 0, 2), 1) / column->height, 1);
        strip_set(g, i, &s);
        for (int32_t y = s.top; y < s.bottom; y++) {
            const uint32_t at = (g->origin[i] + g->step[i] * (uint32_t)y) >> g->shift[i];
            assert_in_range(at, 0, column->height - 1);
        }
    }
    strips_finish(g);
}

static void twins_draw_walls_as_the_scalar_does(void **state) {
    (void)state;
    rng r = {5};
    guarded want;
    guarded got;
    for (int round = 0; round < 2000; round++) {
        arena memory = sys_arena(NULL);
        const image column = random_column(&r, &memory);
        band b = {.top = 20 + (int32_t)rng_below(&r, 16000)};
        for (int row = 0; row < BAND_ROWS; row++) {
            b.backdrop[row] = rng_next(&r) & TEXEL_COLOR;
        }
        strip_group groups[GROUPS];
        for (int n = 0; n < GROUPS; n++) {
            random_group(&groups[n], &r, &column, b.top);
        }
        const uint32_t gap = rng_below(&r, SLACK);
        kernel_scalar.walls(guarded_canvas(&want, gap), &b, groups, GROUPS);
        for (size_t k = 0; kernel_at(k) != &kernel_scalar; k++) {
            kernel_at(k)->walls(guarded_canvas(&got, gap), &b, groups, GROUPS);
            assert_memory_equal(&want, &got, sizeof want);
        }
        arena_release(&memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_fill_as_the_scalar_does),
        cmocka_unit_test(twins_draw_walls_as_the_scalar_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
