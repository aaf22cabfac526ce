// What the HUD paints over a finished frame: one colour, on the squares that a bitmap picks.
#pragma once

#include "image/image.h"

typedef struct dot_pattern {
    texel color;           // it must not be transparent
    int32_t width, height; // of the part that is painted, in pixels
    // The lowest bit of a row is at the left. If there are no rows, every pixel is painted.
    const uint32_t *rows;
    int32_t scale;     // pixels for a dot, each way
    int32_t left, top; // the pixels of the whole pattern that come before that part
} dot_pattern;

// Multiplies red, green and blue by `weight` / 256. Red and blue share one multiplication.
static inline uint32_t paint_darken(uint32_t color, uint32_t weight) {
    return ((color & 0xFF00FF) * weight >> 8 & 0xFF00FF) |
           ((color & 0x00FF00) * weight >> 8 & 0x00FF00);
}

// A premultiplied texel over a pixel.
static inline uint32_t paint_over(uint32_t pixel, texel t) {
    return t >= TEXEL_TRANSPARENT ? pixel : (t & TEXEL_COLOR) + paint_darken(pixel, t >> 24);
}
