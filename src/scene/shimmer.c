#include "scene/shimmer.h"

#include <stdlib.h>

#include "base/macros.h"

enum { FRAMES = 8, FPS = 10, LONGEST_SIDE = 128 };
enum { BANDS = 6, BAND_STEPS = 64 };
enum { LEAST_OPACITY = 4, MOST_OPACITY = 40 }; // of 255

// A triangle wave, from the least opacity to the most.
static uint32_t band_opacity(uint32_t y, uint32_t height, uint32_t frame) {
    const uint32_t phase = y * BANDS * BAND_STEPS / height + frame * BAND_STEPS / FRAMES;
    const int32_t from_middle = abs((int32_t)(phase % BAND_STEPS) - BAND_STEPS / 2);
    return LEAST_OPACITY + (MOST_OPACITY - LEAST_OPACITY) * (uint32_t)from_middle * 2 / BAND_STEPS;
}

// A pale blue, premultiplied.
static texel pale(uint32_t opacity) {
    return (255 - opacity) << 24 | opacity * 3 / 4 << 16 | opacity * 7 / 8 << 8 | opacity;
}

void shimmer_create(animation *shimmer, arena *storage, const texture *shape) {
    const image *from = shape->sprite_mips;
    while (MAX(from->width, from->height) > LONGEST_SIDE) {
        from++;
    }
    image sheet;
    if (!image_create(&sheet, storage, FRAMES * from->width, from->height)) {
        return;
    }
    for (uint32_t x = 0; x < sheet.width; x++) {
        const texel *column = image_column(from, x % from->width);
        for (uint32_t y = 0; y < sheet.height; y++) {
            const uint32_t cover = 255 - (column[y] >> 24);
            image_column(&sheet, x)[y] =
                pale(cover * band_opacity(y, sheet.height, x / from->width) / 255);
        }
    }
    animation_create(shimmer, storage, &sheet, FRAMES, FPS);
}
