// An image in column-major order, because walls are drawn column by column.
#pragma once

#include "base/arena.h"

// 0xTTRRGGBB, where T is transparency and the colour is premultiplied by the opacity.
// So an opaque texel is a finished pixel, a transparent one is black, and an average of texels
// is right without weights.
typedef uint32_t texel;

#define TEXEL_COLOR 0x00FFFFFFu
#define TEXEL_TRANSPARENT 0xFF000000u

// This many texels can be read before an image's first and after its last, so that a vector load
// need not stop at the edge.
enum { IMAGE_MARGIN = 32 };

// If an image's height is a power of two, and at least this, each column has room after it to
// repeat this many of its first texels. A vector load can then go round the edge of a floor's
// texture.
enum { IMAGE_REPEATS = 8 };

static inline bool image_repeats(uint32_t side) {
    return side >= IMAGE_REPEATS && (side & (side - 1)) == 0;
}

typedef struct image {
    uint32_t width, height;
    uint32_t stride; // texels from one column to the next
    texel *texels;
} image;

// Leaves the texels for the caller to fill.
bool image_create(image *img, arena *storage, uint32_t width, uint32_t height);

// Call it once the texels are final.
void image_fill_repeats(const image *img);

static inline texel *image_column(const image *img, uint32_t x) {
    return img->texels + (size_t)x * img->stride;
}
