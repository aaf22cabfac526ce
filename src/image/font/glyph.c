#include "image/font/glyph.h"

#include "base/macros.h"

static bool is_empty(const glyph *g) {
    return g->box.top == g->box.bottom;
}

void glyph_set_row(glyph *g, int32_t y, const char *art) {
    const int32_t width = glyph_art_width(art);
    const uint32_t dots = glyph_art_bits(art, 0) & ((1U << width) - 1); // only '#' has bit 0
    g->box.width = width;
    if (dots) {
        g->box.top = is_empty(g) ? y : g->box.top;
        g->box.bottom = y + 1;
        g->rows[GLYPH_MARGIN + y] = dots;
    }
}

int32_t glyph_merge(glyph *g, const glyph *part, int32_t x, int32_t y) {
    const int32_t shift = MAX(-x, 0);
    for (int32_t row = g->box.top; row < g->box.bottom; row++) {
        g->rows[GLYPH_MARGIN + row] <<= shift;
    }
    for (int32_t row = part->box.top; row < part->box.bottom; row++) {
        g->rows[GLYPH_MARGIN + y + row] |= glyph_row(part, row) << (x + shift);
    }
    const glyph_box moved = {x + part->box.width, y + part->box.top, y + part->box.bottom};
    const glyph_box own = is_empty(g) ? (glyph_box){g->box.width, moved.top, moved.bottom} : g->box;
    g->box = (glyph_box){MAX(own.width, moved.width) + shift, MIN(own.top, moved.top),
                         MAX(own.bottom, moved.bottom)};
    return shift;
}
