// One line of UTF-8 text, measured and drawn. Any bytes are safe.
#pragma once

#include "image/font/font.h"
#include "ui/overlay/paint.h"

enum { INK_PLAIN = 0xE8ECF2, INK_QUIET = 0xA9B4C6, INK_ACCENT = 0xFFC857 };

typedef struct pen {
    int32_t scale; // the side of a dot, in pixels
    texel color;
    bool is_edged; // all round, and not only by a shadow: for words with no plate behind them
} pen;

static inline pen pen_of(int32_t scale, texel color) {
    return (pen){.scale = scale, .color = color};
}

// The scale that is easy to read in a frame of this size.
int32_t lettering_scale(rect frame);

// From one glyph to the next, in dots. An invisible character takes no room.
static inline int32_t lettering_advance(glyph_box box) {
    return box.width > 0 ? box.width + FONT_GAP : 0;
}

// In dots, with at least the rows of FONT_HEIGHT. Stops when the line is wider than any frame.
glyph_box lettering_measure(span line);

// In pixels.
int32_t lettering_width(span line, int32_t scale);

// Draws a line and its shadow, with the top left of its first capital at the pixel (x, y).
void lettering_draw(const clipped_canvas *e, int32_t x, int32_t y, span line, pen p);
