// Reads the pixels of a cub_image, whatever its format, stride and alignment.
#pragma once

#include <string.h>

#include "base/limits.h"
#include "cub3d.h"

_Static_assert(LIMIT_FRAME_SIDE == LIMIT_TEXTURE_SIDE, "a cub_image may be a frame or a texture");

static inline bool image_size_is_valid(uint32_t width, uint32_t height) {
    return width >= 1 && width <= LIMIT_TEXTURE_SIDE && height >= 1 && height <= LIMIT_TEXTURE_SIDE;
}

// Whether rows of `width` pixels do not overlap. A stride of 0 is the default, with no gap.
static inline bool stride_is_valid(ptrdiff_t stride, uint32_t width) {
    const ptrdiff_t row = (ptrdiff_t)width * 4;
    return stride == 0 || stride >= row || stride <= -row;
}

static inline bool caller_image_is_valid(const cub_image *source) {
    return source && source->pixels && image_size_is_valid(source->width, source->height) &&
           stride_is_valid(source->stride, source->width) &&
           (unsigned)source->format <= CUB_PIXELS_RGBA_BYTES;
}

// As 0xAARRGGBB, not premultiplied.
static inline uint32_t caller_image_pixel(const cub_image *source, uint32_t x, uint32_t y) {
    const ptrdiff_t stride = source->stride ? source->stride : (ptrdiff_t)source->width * 4;
    const uint8_t *at = (const uint8_t *)source->pixels + (ptrdiff_t)y * stride + (ptrdiff_t)x * 4;
    if (source->format == CUB_PIXELS_RGBA_BYTES) {
        return (uint32_t)at[3] << 24 | (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]);
    }
    uint32_t pixel;
    memcpy(&pixel, at, sizeof pixel);
    return source->format == CUB_PIXELS_XRGB ? pixel | 0xFF000000 : pixel;
}
