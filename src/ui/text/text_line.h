// One line of UTF-8 text, measured and drawn. Any bytes are safe. A dot is one pixel of the font or
// of an icon, which is drawn as a square of `scale` pixels.
#pragma once

#include "base/macros.h"
#include "image/font/font.h"
#include "ui/draw/paint.h"

enum { TEXT_COLOR = 0xE8ECF2, DIM_TEXT_COLOR = 0xA9B4C6, ACCENT_COLOR = 0xFFC857 };

typedef struct text_style {
    int32_t scale; // the side of a dot, in pixels
    texel color;
    bool has_outline; // as well as a shadow: for text with no box behind it
} text_style;

static inline text_style text_style_of(int32_t scale, texel color) {
    return (text_style){.scale = scale, .color = color};
}

// The scale that is easy to read in a frame of this size.
int32_t text_line_scale(rect frame);

// From one glyph to the next, in dots. An invisible character takes no room.
static inline int32_t text_line_advance(glyph_box box) {
    return box.width > 0 ? box.width + FONT_GAP : 0;
}

// Adds a glyph, and the gap after it, to the end of a line.
static inline glyph_box text_line_extend(glyph_box line, glyph_box added) {
    return (glyph_box){line.width + text_line_advance(added), MIN(line.top, added.top),
                       MAX(line.bottom, added.bottom)};
}

// In dots, with at least the rows of FONT_HEIGHT. Stops when the line is wider than any frame.
glyph_box text_line_measure(span line);

// In pixels.
int32_t text_line_width(span line, int32_t scale);

// Draws a line and its shadow, with the top left of its first capital at the pixel (x, y).
void text_line_draw(const clipped_canvas *target, int32_t x, int32_t y, span line, text_style p);
