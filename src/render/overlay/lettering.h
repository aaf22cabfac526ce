// Lines of UTF-8 text, measured, wrapped and drawn. Any bytes are safe. Sizes are in pixels.
#pragma once

#include "base/span.h"
#include "render/overlay/font.h"
#include "render/overlay/paint.h"

enum { INK_PLAIN = 0xE8ECF2, INK_QUIET = 0xA9B4C6, INK_ACCENT = 0xFFC857 };

typedef struct pen {
    int32_t scale; // the side of a dot
    texel color;
    bool is_edged; // all round, and not only by a shadow: for words with no plate behind them
} pen;

static inline pen pen_of(int32_t scale, texel color) {
    return (pen){.scale = scale, .color = color};
}

// Stops counting when the line is wider than any frame.
int32_t lettering_width(span line, int32_t scale);

// Takes the next line of `*rest`: up to a newline, or else the whole words that fit in `width`, or
// else the characters that do. It takes at least one.
span lettering_take_line(span *rest, int32_t width, int32_t scale);

// Draws a line and its shadow, with the top left of its first glyph at (x, y).
void lettering_draw(const easel *e, int32_t x, int32_t y, span line, pen p);

// Draws what fits in `width` of a line and an ellipsis.
void lettering_draw_cut(const easel *e, int32_t x, int32_t y, span line, int32_t width, pen p);

// Draws the whole line if it fits in `width`, and cuts it if not.
void lettering_draw_within(const easel *e, int32_t x, int32_t y, span line, int32_t width, pen p);
