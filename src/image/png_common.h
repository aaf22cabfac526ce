// What the two readers of PNG share: png.c, and png_host_decoder.c for builds without libpng.
#pragma once

#include "base/span.h"
#include "image/image.h"

// Deflate cannot do better than two bits for a run of 258 bytes.
enum { BEST_COMPRESSION = 258 * 4, RGBA_BYTES = 4 };

static inline uint64_t png_max_pixels(span bytes, unsigned pixel_bits) {
    return (uint64_t)bytes.length * BEST_COMPRESSION * 8 / pixel_bits;
}

static inline texel texel_from_rgba(const uint8_t rgba[RGBA_BYTES]) {
    return rgba[3] < 128 ? TEXEL_TRANSPARENT : (texel)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}
