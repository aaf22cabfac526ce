// The font's letters, digits and signs, as ASCII art, ten glyphs to a sheet.
#pragma once

#include <stddef.h>

#include "image/font/glyph.h"

enum { SHEET_GLYPHS = 10, SHEET_SLOT_WIDTH = 9 };

// The sheets start with ASCII. After the tilde comes the box that stands for a missing glyph.
enum { SHEET_FIRST_CODE = ' ', SHEET_BOX_CODE = '~' + 1 };

typedef struct font_sheet {
    uint_least16_t codes[SHEET_GLYPHS + 1];
    char rows[FONT_HEIGHT][SHEET_GLYPHS * SHEET_SLOT_WIDTH];
} font_sheet;

extern const font_sheet font_sheets[];
extern const size_t font_sheet_count;

// The width of each ASCII glyph, as a digit. Text is measured often, and this is quicker than art.
extern const char font_ascii_widths[];

// Row `y` of a glyph. Slots are numbered on from sheet to sheet.
static inline const char *font_sheet_art(int32_t slot, int32_t y) {
    const size_t sheet = (uint32_t)slot / SHEET_GLYPHS;
    return &font_sheets[sheet].rows[y][((size_t)slot - sheet * SHEET_GLYPHS) * SHEET_SLOT_WIDTH];
}
