// Text that is wrapped into lines. Sizes are in dots of the font.
#pragma once

#include "ui/text/text_line.h"

typedef struct wrapped_line {
    span text;
    glyph_box box; // as text_line_measure gives it
} wrapped_line;

typedef struct paragraph {
    span text;
    int32_t max_width; // the width that it is wrapped to
    int32_t width;     // of its widest line
    int32_t lines;
    int32_t rise, drop; // what each line needs above and below, for accents that reach that far
    bool splits_word;
    wrapped_line last; // kept, since most paragraphs have only one
} paragraph;

paragraph paragraph_wrap(span text, int32_t max_width);

// False if it is wider than `max_width`, or if a word of ordinary length had to be split.
bool paragraph_is_legible(const paragraph *p);

// The distance between lines. `plain` is that distance for text without accents.
static inline int32_t paragraph_line_height(const paragraph *p, int32_t plain) {
    return plain + p->rise + p->drop;
}

static inline int32_t paragraph_height(const paragraph *p, int32_t plain) {
    return p->lines * paragraph_line_height(p, plain);
}

// Takes the next line of `*rest`: up to a newline, or else the whole words that fit in `max_width`,
// or else the characters that do. It takes at least one, and never separates a letter from its
// accents.
wrapped_line paragraph_take_line(span *rest, int32_t max_width);

// Draws the lines FONT_LINE apart, each centred on the pixel `middle`. Returns the y beneath them.
int32_t paragraph_draw_centered(const clipped_canvas *target, int32_t middle, int32_t y,
                                const paragraph *p, text_style style);

// Draws the whole words of a line that fit in `max_width` with an ellipsis after them.
void paragraph_draw_cut(const clipped_canvas *target, int32_t x, int32_t y, span line,
                        int32_t max_width, text_style style);

// Draws the whole line if it fits in `max_width`, and cuts it if not.
void paragraph_draw_within(const clipped_canvas *target, int32_t x, int32_t y, span line,
                           int32_t max_width, text_style style);
