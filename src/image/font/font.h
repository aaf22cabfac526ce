// A proportional bitmap font for Latin, Greek and Cyrillic. The renderer draws with it, and the
// checker asks it what is missing.
#pragma once

#include "base/span.h"
#include "image/font/glyph.h"

// Takes one character and its combining marks from `text`, which may hold any bytes but must not be
// empty. A precomposed letter gives the same glyph as its parts.
glyph font_take_glyph(span *text);

// The same, but faster, for measuring. The rows of the box may be more than the glyph needs, though
// only within FONT_HEIGHT.
glyph_box font_take_box(span *text);
