// The definition of every kernel: one pixel at a time, in plain C.
#include <string.h>

#include "render/kernels/kernel.h"

// The pixel may be at any alignment. This still compiles to one store.
static void put(uint8_t *pixel, uint32_t color) {
    memcpy(pixel, &color, sizeof color);
}

static void fill(uint8_t *pixels, int32_t count, uint32_t color) {
    for (ptrdiff_t x = 0; x < count; x++) {
        put(pixels + x * PIXEL_BYTES, color);
    }
}

static void draw_patch(canvas to, const band *b, const strip_group *g) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const int32_t y = b->top + row;
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            const uint32_t color =
                strip_covers(g, i, y) ? strip_texel(g, i, y) & TEXEL_COLOR : b->backdrop[row];
            put(canvas_at(to, i, row), color);
        }
    }
}

static void walls(canvas to, const band *b, const strip_group *groups, int32_t count) {
    for (int32_t n = 0; n < count; n++) {
        draw_patch(canvas_from(to, n * GROUP_COLUMNS, 0), b, &groups[n]);
    }
}

const kernel kernel_scalar = {"scalar", CPU_ANY, fill, walls};
