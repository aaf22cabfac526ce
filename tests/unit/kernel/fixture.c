#include "unit/kernel/fixture.h"

canvas guarded_canvas(guarded *g, uint32_t gap) {
    for (size_t i = 0; i < sizeof g->bytes; i++) {
        g->bytes[i] = (uint8_t)(i * 37 + gap);
    }
    return (canvas){g->bytes + ROW_BYTES + gap, ROW_BYTES + gap};
}

uint32_t random_side(rng *r) {
    return rng_below(r, 2) ? 1U << rng_below(r, 9) : 1 + rng_below(r, 70);
}

image random_picture(rng *r, arena *storage) {
    image picture;
    const uint32_t width = random_side(r);
    assert_true(image_create(&picture, storage, width, random_side(r)));
    for (uint32_t i = 0; i < picture.width * picture.stride; i++) {
        picture.texels[i] = rng_next(r);
    }
    image_fill_repeats(&picture);
    return picture;
}

light_rgb random_light(rng *r) {
    light_rgb g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = rng_below(r, 8) ? (int32_t)rng_below(r, LIGHT_MAX) : LIGHT_MAX;
    }
    return g;
}
