// A proportional bitmap font for Latin, Greek and Cyrillic. The renderer draws with it, and the
// checker asks it what is missing.
#pragma once

#include "base/span.h"
#include "image/font/bitmaps.h"

// Takes one character and its combining marks from `words`, which may hold any bytes but must not
// be empty. A precomposed letter gives the same glyph as its parts.
glyph font_take_glyph(span *words);

// The same, but it adds the glyph's dots to `rows`, moved right by `x`. They are laid out as a
// glyph's are.
void font_take_dots(span *words, uint32_t rows[GLYPH_ROWS], int32_t x);

// Whether it starts with an ASCII character that cannot have a mark, as most text does.
static inline bool font_starts_plainly(span words) {
    const uint8_t code = (uint8_t)words.start[0];
    return code >= SHEET_FIRST_CODE && code < SHEET_BOX_CODE &&
           (words.length == 1 || (uint8_t)words.start[1] < 0x80);
}

// Takes such a character, and returns its slot in the sheets.
static inline int32_t font_take_plain_slot(span *words) {
    const int32_t slot = (uint8_t)words->start[0] - SHEET_FIRST_CODE;
    *words = (span){words->start + 1, words->length - 1};
    return slot;
}

// Like font_take_glyph, but faster, for measuring. The rows of the box may be more than the
// glyph needs, though only within FONT_HEIGHT.
static inline glyph_box font_take_box(span *words) {
    if (!font_starts_plainly(*words)) {
        span rest = *words; // a copy, so that the caller's can stay in registers
        const glyph_box box = font_take_glyph(&rest).box;
        *words = rest;
        return box;
    }
    return (glyph_box){font_ascii_widths[font_take_plain_slot(words)] - '0', 0, FONT_HEIGHT};
}
