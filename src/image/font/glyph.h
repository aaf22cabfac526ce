// The bitmap of one character. Its sizes are in dots, and a dot is drawn as a square of pixels.
// Row 0 is the top of a capital, so its accents are in negative rows.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    FONT_CAPITAL = 7, // from the top to the baseline
    FONT_HEIGHT = 9,  // with the descenders
    FONT_LINE = 11,   // from one line to the next, unless accents need more
    FONT_GAP = 1,     // between two glyphs
};

// Room for the most marks that a letter can have, whether they are all above it or all below.
enum { GLYPH_MAX_MARKS = 4, GLYPH_MARGIN = 4 * GLYPH_MAX_MARKS };
enum { GLYPH_ROWS = FONT_HEIGHT + 2 * GLYPH_MARGIN };

typedef struct glyph_box {
    int32_t width;
    int32_t top, bottom; // the first row, and the one after the last
} glyph_box;

typedef struct glyph {
    glyph_box box;
    bool is_missing;           // so it is drawn as a box
    uint32_t rows[GLYPH_ROWS]; // the lowest bit is at the left
} glyph;

static inline uint32_t glyph_row(const glyph *g, int32_t y) {
    return y >= g->box.top && y < g->box.bottom ? g->rows[GLYPH_MARGIN + y] : 0;
}

// Art has at most this many dots in a row, and so many characters can always be read.
enum { GLYPH_ART_WIDTH = sizeof(uint64_t) };

// One bit of each of those characters, as the bits of a byte.
static inline uint32_t glyph_art_bits(const char *art, int bit) {
    uint64_t characters;
    memcpy(&characters, art, sizeof characters);
    return (uint32_t)((characters >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56);
}

// The number of dots, '#' or '.', that `art` starts with. Only those two have bit 1.
static inline int32_t glyph_art_width(const char *art) {
    return __builtin_ctz(~glyph_art_bits(art, 1));
}

// Sets a row to the dots that `art` starts with. Rows must come from the top down.
void glyph_set_row(glyph *g, int32_t y, const char *art);

// Adds the dots of `part`, moved right by `x` and down by `y`. The glyph widens to hold them.
// Returns how far its own dots had to move right.
int32_t glyph_merge(glyph *g, const glyph *part, int32_t x, int32_t y);
