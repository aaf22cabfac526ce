// What the HUD paints over a finished frame: a few colours, each on the squares that its bitmap
// picks.
#pragma once

#include "image/image.h"

typedef struct dot_image {
    const texel *colors; // a later one replaces an earlier one
    int32_t color_count;
    // Each row has a word for each colour, whose lowest bit is at the left. If there are no rows,
    // every pixel gets the first colour, which must not be transparent.
    const uint32_t *rows;
    int32_t scale; // pixels for a dot, each way
} dot_image;

// The part of a dot_image that is painted. Sizes are in pixels.
typedef struct dot_pattern {
    const dot_image *dots;
    int32_t left, top; // how much of the image comes before it
    int32_t width, height;
    int32_t room; // at least `width`: a kernel may store this much of a row, the rest unchanged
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
