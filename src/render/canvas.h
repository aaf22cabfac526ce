// A pixel buffer that the caller owns. It may be at any alignment, so it is addressed as bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { PIXEL_BYTES = sizeof(uint32_t), CACHE_LINE = 64, LINE_TEXELS = CACHE_LINE / PIXEL_BYTES };

typedef struct canvas {
    uint8_t *pixels;  // the top left pixel
    ptrdiff_t stride; // bytes from one row to the next; it may be negative
} canvas;

// The part of a canvas whose top left pixel is (x, y).
static inline canvas canvas_from(canvas c, int32_t x, int32_t y) {
    return (canvas){c.pixels + y * c.stride + (ptrdiff_t)x * PIXEL_BYTES, c.stride};
}

static inline uint8_t *canvas_at(canvas c, int32_t x, int32_t y) {
    return canvas_from(c, x, y).pixels;
}
