// 2D drawing over a finished frame. Every colour is a premultiplied texel, so it may be
// translucent, and everything is clipped, so a shape may lie partly or wholly outside.
#pragma once

#include <string.h>

#include "render/canvas.h"
#include "render/kernels/dot_pattern.h"

// It is empty unless both sides are positive.
typedef struct rect {
    int32_t x, y, width, height;
} rect;

// A canvas, and the part of it that may be painted.
typedef struct clipped_canvas {
    canvas canvas;
    rect clip;
    const struct kernel *kernel; // may be NULL if the clip is empty
} clipped_canvas;

static inline rect rect_inset(rect r, int32_t by) {
    return (rect){r.x + by, r.y + by, r.width - 2 * by, r.height - 2 * by};
}

static inline rect rect_centered(rect in, int32_t width, int32_t height) {
    return (rect){in.x + (in.width - width) / 2, in.y + (in.height - height) / 2, width, height};
}

static inline bool rect_contains(rect r, int32_t x, int32_t y) {
    return x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height;
}

rect rect_overlap(rect a, rect b);

static inline clipped_canvas clipped_canvas_within(const clipped_canvas *target, rect r) {
    return (clipped_canvas){target->canvas, rect_overlap(target->clip, r), target->kernel};
}

// Moves a colour `weight` 256ths of the way to white.
static inline uint32_t paint_lighten(uint32_t color, uint32_t weight) {
    return color + paint_darken(TEXEL_COLOR - color, weight);
}

// 0xRRGGBB at an opacity from 0 to 255, as a premultiplied texel.
static inline texel paint_premultiply(uint32_t color, uint32_t opacity) {
    return (255 - opacity) << 24 | paint_darken(color, opacity + 1);
}

// Blends a texel over the pixel at `at`, without clipping.
static inline void paint_pixel(uint8_t *at, texel t) {
    uint32_t pixel;
    memcpy(&pixel, at, sizeof pixel);
    pixel = paint_over(pixel, t);
    memcpy(at, &pixel, sizeof pixel);
}

// The same for a row of them, from (x, y) on.
void paint_row(const clipped_canvas *target, int32_t x, int32_t y, int32_t count,
               const texel *texels);

void paint_fill(const clipped_canvas *target, rect r, texel color);

// The image starts at the top left of `r`. It must have rows and bits enough for `r`.
void paint_bitmap(const clipped_canvas *target, rect r, const dot_image *dots);

// The dark, translucent background of every overlay, with a border `scale` pixels wide.
void paint_box(const clipped_canvas *target, rect r, int32_t scale);
