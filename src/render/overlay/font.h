// A proportional bitmap font. Its sizes are in dots, and a dot is drawn as a square of pixels.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FONT_CAPITAL = 7, // from the top to the baseline
    FONT_HEIGHT = 9,  // with the descenders
    FONT_LINE = 11,   // from one line to the next
    FONT_GAP = 1,     // between two glyphs
};

typedef struct glyph {
    int32_t width;
    const char *rows[FONT_HEIGHT];
} glyph;

// Takes any number. An accented letter loses its accent, and what the font lacks is a box.
glyph font_glyph(int32_t code);

static inline bool glyph_has_dot(const glyph *g, int32_t x, int32_t y) {
    return g->rows[y][x] == '#';
}

// The side of a dot, in pixels, that is easy to read in a frame of this size.
int32_t font_scale(int32_t frame_width, int32_t frame_height);
