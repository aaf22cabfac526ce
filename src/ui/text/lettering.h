// Large gold letters with serifs, for a game's name and for headings. They are made from the
// font's glyphs, so they have all of its alphabets.
#pragma once

#include "ui/text/text_line.h"

// Draws the words in the middle of `area`, wrapped, and as large as fits up to `max_scale` pixels
// for a dot of the font. Words too long for that are drawn in the plain font, and cut if need be.
// Returns the part of `area` that they take.
rect lettering_draw(const clipped_canvas *target, rect area, span words, int32_t max_scale);
