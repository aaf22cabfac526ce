// Paragraphs of any length, with a newline between two. Sizes are in pixels.
#pragma once

#include "ui/text/text_line.h"

typedef struct prose {
    span text;
    int32_t width;
    text_style style;
    bool is_centered;
} prose;

// From the top of the first capital to the bottom of the last line. Lines past the 2,000th are cut.
int32_t prose_height(const prose *p);
void prose_draw(const clipped_canvas *target, int32_t x, int32_t y, const prose *p);

// The distance between two lines, in dots.
enum { PROSE_LINE = FONT_LINE + 1 };
