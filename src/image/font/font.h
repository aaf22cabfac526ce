// A proportional bitmap font for Latin, Greek and Cyrillic. The renderer draws with it, and the
// checker asks it what is missing.
#pragma once

#include "base/span.h"
#include "image/font/bitmaps.h"

// Takes one character and its combining marks from `words`, which may hold any bytes but must not
// be empty. A precomposed letter gives the same glyph as its parts.
glyph font_take_glyph(span *words);

// Whether it starts with an ASCII character that cannot have a mark, as most text does.
static inline bool font_starts_plainly(span words) {
    const uint8_t code = (uint8_t)words.start[0];
    return code >= SHEET_FIRST_CODE && code < SHEET_BOX_CODE &&
           (words.length == 1 || (uint8_t)words.start[1] < 0x80);
}

// The same as font_take_glyph, but faster, for measuring. The rows of the box may be more than the
// glyph needs, though only within FONT_HEIGHT.
static inline glyph_box font_take_box(span *words) {
    if (!font_starts_plainly(*words)) {
        span rest = *words; // a copy, so that the caller's can stay in registers
        const glyph_box box = font_take_glyph(&rest).box;
        *words = rest;
        return box;
    }
    const int32_t slot = words->start[0] - SHEET_FIRST_CODE;
    *words = (span){words->start + 1, words->length - 1};
    return (glyph_box){glyph_art_width(font_sheet_art(slot, 0)), 0, FONT_HEIGHT};
}
