#include "image/font/font.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "image/font/bitmaps.h"
#include "image/font/combining_marks.h"
#include "image/font/decompositions.h"

// ---- The sheets ---------------------------------------------------------------------------------

enum { NO_SLOT = -1, BOX_SLOT = SHEET_BOX_CODE - SHEET_FIRST_CODE };

static int32_t slot_of(int32_t code) {
    if (code <= SHEET_BOX_CODE) {
        const bool is_printable = code >= SHEET_FIRST_CODE && code < SHEET_BOX_CODE;
        return is_printable ? code - SHEET_FIRST_CODE : code == '\t' ? 0 : NO_SLOT;
    }
    int32_t sheet = (int32_t)font_sheet_count - 1;
    while (font_sheets[sheet].codes[0] > code) {
        sheet--;
    }
    for (int32_t i = 0; i < SHEET_GLYPHS; i++) {
        if (font_sheets[sheet].codes[i] == code) {
            return sheet * SHEET_GLYPHS + i;
        }
    }
    return NO_SLOT;
}

static glyph glyph_at(int32_t slot) {
    glyph g = {0};
    for (int32_t y = 0; y < FONT_HEIGHT; y++) {
        glyph_set_row(&g, y, font_sheet_art(slot, y));
    }
    return g;
}

// ---- Decomposing --------------------------------------------------------------------------------

// A character and the marks that follow it, fully decomposed.
typedef struct cluster {
    int32_t letters[DECOMPOSITION_PARTS]; // more than one only for a digraph or a ligature
    int32_t letter_count;
    mark_list marks; // of the last letter
    bool has_too_many_marks;
} cluster;

static int compare_codes(const void *code, const void *entry) {
    return *(const int32_t *)code - ((const decomposition *)entry)->code;
}

// NULL if it stands for itself.
static const decomposition *decomposition_of(int32_t code) {
    return bsearch(&code, decompositions, decomposition_count, sizeof *decompositions,
                   compare_codes);
}

static void add_part(cluster *c, int32_t code) {
    const mark *m = mark_find(code);
    if (m) {
        c->has_too_many_marks |= !mark_list_add(&c->marks, m);
    } else {
        c->letters[c->letter_count++] = code;
    }
}

static void add_character(cluster *c, int32_t code) {
    const decomposition *d = decomposition_of(code);
    if (!d) {
        add_part(c, code);
    }
    for (int32_t i = 0; d && i < DECOMPOSITION_PARTS && d->parts[i]; i++) {
        add_part(c, d->parts[i]);
    }
}

static bool starts_with_mark(span text) {
    if (text.length == 0) {
        return false;
    }
    const int32_t code = utf8_code(utf8_take(&text));
    const decomposition *d = decomposition_of(code);
    return mark_find(d ? d->parts[0] : code);
}

static cluster take_cluster(span *text) {
    cluster c = {0};
    do {
        add_character(&c, utf8_code(utf8_take(text)));
    } while (starts_with_mark(*text));
    return c;
}

// ---- Composing ----------------------------------------------------------------------------------

static glyph missing_glyph(void) {
    glyph g = glyph_at(BOX_SLOT);
    g.is_missing = true;
    return g;
}

static glyph compose(const cluster *c) {
    if (c->letter_count == 0 || c->has_too_many_marks) {
        return missing_glyph();
    }
    const int32_t last = c->letters[c->letter_count - 1];
    const int32_t slot = slot_of(marks_base(&c->marks, last));
    if (slot == NO_SLOT) {
        return missing_glyph();
    }
    glyph g = glyph_at(slot);
    marks_draw(&g, &c->marks, last);
    // The sheets have every letter of a digraph.
    for (int32_t i = c->letter_count - 2; i >= 0; i--) {
        const glyph before = glyph_at(slot_of(c->letters[i]));
        glyph_merge(&g, &before, -before.box.width - FONT_GAP, 0);
    }
    return g;
}

glyph font_take_glyph(span *words) {
    if (font_starts_plainly(*words)) {
        return glyph_at(font_take_plain_slot(words));
    }
    const cluster c = take_cluster(words);
    return compose(&c);
}

void font_take_dots(span *words, uint32_t rows[GLYPH_ROWS], int32_t x) {
    if (!font_starts_plainly(*words)) {
        const glyph g = font_take_glyph(words);
        for (int32_t y = g.box.top; y < g.box.bottom; y++) {
            rows[GLYPH_MARGIN + y] |= glyph_row(&g, y) << x;
        }
        return;
    }
    // A sheet has spaces after each glyph's art, so its rows need no mask.
    const int32_t slot = font_take_plain_slot(words);
    for (int32_t y = 0; y < FONT_HEIGHT; y++) {
        rows[GLYPH_MARGIN + y] |= glyph_art_bits(font_sheet_art(slot, y), 0) << x;
    }
}
