// A glyph's dots are taken as the path of a pen. The pen is wider than it is tall, so stems come
// out thick and bars thin, as in a roman typeface. It draws into a mask of one bit for each cell.
#include "ui/text/lettering.h"

#include "base/macros.h"
#include "ui/text/paragraph.h"

// A mask has `pitch` cells for each dot of the font.
enum { MIN_PITCH = 3, MAX_PITCH = 6, BORDER = 4, MAX_GLYPH_WIDTH = 9, MAX_LINES = 3 };
enum { MASK_ROWS = (FONT_HEIGHT + 2 * GLYPH_MARGIN) * MAX_PITCH + 2 * BORDER };
_Static_assert(MAX_GLYPH_WIDTH *MAX_PITCH + 2 * BORDER + 2 <= 64, "a row of a mask is 64 bits");

enum { OUTLINE_COLOR = 0x1C0E10, SIDE_COLOR = 0x6B3414, GLINT_COLOR = 0xFFFBE6 };

typedef struct pen {
    int32_t pitch;
    int32_t cell; // in pixels
} pen;

typedef struct mask {
    uint64_t rows[MASK_ROWS];
    int32_t height;
    int32_t capital; // the row of the top of a capital
} mask;

// The largest pen for which a dot takes at most `scale` pixels.
static pen pen_for(int32_t scale) {
    const int32_t cell = (scale + MAX_PITCH - 1) / MAX_PITCH;
    return (pen){scale / cell, cell};
}

static int32_t nib_height(pen p) {
    return (p.pitch + 1) / 2;
}

static int32_t serif_length(pen p) {
    return p.pitch > 4 ? 2 : 1;
}

static void stamp(mask *m, rect r) {
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        m->rows[y] |= ((UINT64_C(1) << r.width) - 1) << r.x;
    }
}

static bool has_dot(const glyph *g, int32_t x, int32_t y) {
    return x >= 0 && (glyph_row(g, y) >> x & 1);
}

// A diagonal is left out where the path goes round the corner.
static bool is_joined(const glyph *g, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    return has_dot(g, x + dx, y + dy) &&
           (dx == 0 || dy == 0 || (!has_dot(g, x + dx, y) && !has_dot(g, x, y + dy)));
}

// A serif finishes a stem that ends at the top of a capital or on the baseline.
static bool has_serif(const glyph *g, int32_t x, int32_t y) {
    const int32_t inward = y == 0 ? 1 : -1;
    return (y == 0 || y == FONT_CAPITAL - 1) && g->box.width > 2 && has_dot(g, x, y + inward) &&
           has_dot(g, x, y + 2 * inward) && !has_dot(g, x, y - inward) &&
           !has_dot(g, x - 1, y - inward) && !has_dot(g, x + 1, y - inward);
}

static void trace_dot(mask *m, const glyph *g, int32_t x, int32_t y, pen p) {
    static const int32_t ways[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const rect nib = {BORDER + x * p.pitch, m->capital + y * p.pitch, p.pitch + 1, nib_height(p)};
    bool is_alone = true;
    stamp(m, nib);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const int32_t dx = ways[i][0];
        const int32_t dy = ways[i][1];
        is_alone &= !has_dot(g, x + dx, y + dy) && !has_dot(g, x - dx, y - dy);
        for (int32_t k = 1; k < p.pitch && is_joined(g, x, y, dx, dy); k++) {
            stamp(m, (rect){nib.x + k * dx, nib.y + k * dy, nib.width, nib.height});
        }
    }
    if (is_alone) {
        stamp(m, (rect){nib.x, nib.y - p.pitch / 2, nib.width, nib.height + p.pitch / 2});
    }
    if (has_serif(g, x, y)) {
        const int32_t left = has_dot(g, x - 1, y) ? 0 : serif_length(p);
        const int32_t right = has_dot(g, x + 1, y) ? 0 : serif_length(p);
        stamp(m, (rect){nib.x - left, nib.y, nib.width + left + right, nib.height});
    }
}

static void trace_glyph(mask *m, const glyph *g, pen p) {
    m->capital = BORDER - g->box.top * p.pitch;
    m->height = m->capital + g->box.bottom * p.pitch + BORDER;
    memset(m->rows, 0, (size_t)m->height * sizeof m->rows[0]);
    for (int32_t y = g->box.top; y < g->box.bottom; y++) {
        for (int32_t x = 0; x < g->box.width; x++) {
            if (has_dot(g, x, y)) {
                trace_dot(m, g, x, y, p);
            }
        }
    }
}

static uint64_t mask_row(const mask *m, int32_t y) {
    return y >= 0 && y < m->height ? m->rows[y] : 0;
}

// The letters seem to stand out of the page by this many cells.
static int32_t relief(pen p) {
    return p.pitch > 4 ? 2 : 1;
}

static uint64_t solid_row(const mask *m, int32_t y, pen p) {
    return mask_row(m, y) | mask_row(m, y - 1) | mask_row(m, y - relief(p));
}

static void fill_cells(const clipped_canvas *target, int32_t x, int32_t y, uint64_t cells,
                       int32_t side, texel color) {
    while (cells) {
        const int32_t start = __builtin_ctzll(cells);
        const int32_t run = __builtin_ctzll(~(cells >> start));
        paint_fill(target, (rect){x + start * side, y, run * side, side}, color);
        cells &= UINT64_MAX << (start + run);
    }
}

// From pale at the top of a capital to copper at the baseline.
static texel gold_at(int32_t row, pen p) {
    static const uint32_t shades[] = {0xFFF2BD, 0xFFE596, 0xFFD76E, 0xFFC857,
                                      0xF5AD3D, 0xE8932F, 0xD97B29};
    return shades[CLAMP((row + 1) / p.pitch, 0, (int32_t)COUNT_OF(shades) - 1)];
}

// (x, y) is the top left of a capital.
static void paint_mask(const clipped_canvas *target, int32_t x, int32_t y, const mask *m, pen p,
                       bool is_outline) {
    x -= BORDER * p.cell;
    y -= m->capital * p.cell;
    for (int32_t row = 0; row < m->height; row++, y += p.cell) {
        if (is_outline) {
            const uint64_t near =
                solid_row(m, row - 1, p) | solid_row(m, row, p) | solid_row(m, row + 1, p);
            fill_cells(target, x, y, near | near << 1 | near >> 1, p.cell, OUTLINE_COLOR);
            continue;
        }
        const uint64_t face = mask_row(m, row);
        const texel gold = gold_at(row - m->capital, p);
        fill_cells(target, x, y, solid_row(m, row, p) & ~face, p.cell, SIDE_COLOR);
        fill_cells(target, x, y, face, p.cell, gold);
        fill_cells(target, x, y, face & ~mask_row(m, row - 1), p.cell,
                   row - m->capital < p.pitch ? GLINT_COLOR : paint_lighten(gold, 112));
    }
}

// Serifs need more room between letters than the font leaves.
static int32_t advance_of(glyph_box box, pen p) {
    return box.width > 0 ? (text_line_advance(box) * p.pitch + serif_length(p)) * p.cell : 0;
}

// In pixels. INT32_MAX if a glyph is too wide for a mask.
static int32_t line_width(span line, pen p) {
    int32_t width = -(p.pitch + serif_length(p) - 1) * p.cell;
    while (line.length > 0) {
        const glyph_box box = font_take_box(&line);
        if (box.width > MAX_GLYPH_WIDTH) {
            return INT32_MAX;
        }
        width += advance_of(box, p);
    }
    return width;
}

// Every outline comes first, so that none covers the letter beside it.
static void draw_line(const clipped_canvas *target, int32_t x, int32_t y, span line, pen p) {
    mask m;
    for (int pass = 0; pass < 2; pass++) {
        int32_t at = x;
        for (span rest = line; rest.length > 0;) {
            const glyph g = font_take_glyph(&rest);
            trace_glyph(&m, &g, p);
            paint_mask(target, at, y, &m, p, pass == 0);
            at += advance_of(g.box, p);
        }
    }
}

typedef struct block {
    paragraph lines;
    int32_t width, height; // in pixels
} block;

// From the top of the first line to the bottom of the last, in dots.
static int32_t height_in_dots(const paragraph *p) {
    return paragraph_height(p, FONT_HEIGHT + 1) - 1;
}

// The narrowest wrapping that takes no more lines, so that the lines are about equally long.
static paragraph balance(paragraph lines) {
    while (lines.lines > 1) {
        const paragraph narrower = paragraph_wrap(lines.text, lines.width - 1);
        if (narrower.lines > lines.lines || narrower.splits_word || narrower.width >= lines.width) {
            break;
        }
        lines = narrower;
    }
    return lines;
}

// False if the words do not fit in the area with this pen.
static bool block_fit(span words, rect area, pen p, block *b) {
    // A letter is about five dots wide, so the room for serifs adds up to a twelfth.
    const int32_t scale = p.pitch * p.cell;
    *b = (block){.lines = paragraph_wrap(words, area.width * 12 / 13 / scale)};
    b->height = height_in_dots(&b->lines) * scale;
    if (b->lines.lines > MAX_LINES || b->lines.splits_word || b->height > area.height) {
        return false;
    }
    b->lines = balance(b->lines);
    for (span rest = words; rest.length > 0;) {
        const int32_t width = line_width(paragraph_take_line(&rest, b->lines.max_width).text, p);
        b->width = MAX(b->width, width);
    }
    return b->width <= area.width;
}

static rect block_draw(const clipped_canvas *target, rect area, const block *b, pen p) {
    const int32_t scale = p.pitch * p.cell;
    const rect used = rect_centered(area, b->width, b->height);
    // Few words have descenders, so the capitals are what should look centred.
    int32_t y = used.y + (b->lines.rise + 1) * scale;
    for (span rest = b->lines.text; rest.length > 0;) {
        const span line = paragraph_take_line(&rest, b->lines.max_width).text;
        draw_line(target, area.x + (area.width - line_width(line, p)) / 2, y, line, p);
        y += paragraph_line_height(&b->lines, FONT_HEIGHT + 1) * scale;
    }
    return used;
}

static rect draw_plain(const clipped_canvas *target, rect area, span words, int32_t max_scale) {
    int32_t scale = max_scale + 1;
    paragraph p;
    do {
        scale--;
        p = paragraph_wrap(words, area.width / scale - 2);
    } while (scale > MAX(max_scale / 6, 1) &&
             (p.splits_word || paragraph_height(&p, FONT_LINE) * scale > area.height));
    const int32_t line_height = paragraph_line_height(&p, FONT_LINE) * scale;
    const int32_t count = MIN(p.lines, MAX(area.height / line_height, 1));
    const rect used = rect_centered(area, p.width * scale, count * line_height);
    const text_style style = {scale, ACCENT_COLOR, .has_outline = true};
    for (int32_t i = 0; i < count; i++) {
        const span line = i + 1 < count ? paragraph_take_line(&words, p.max_width).text : words;
        const int32_t width = MIN(text_line_width(line, 1), p.max_width);
        paragraph_draw_within(target, area.x + (area.width - width * scale) / 2,
                              used.y + i * line_height + (p.rise + 2) * scale, line, p.max_width,
                              style);
    }
    return used;
}

rect lettering_draw(const clipped_canvas *target, rect area, span words, int32_t max_scale) {
    for (int32_t scale = max_scale; scale >= MIN_PITCH; scale--) {
        block b;
        const pen p = pen_for(scale);
        if (block_fit(words, area, p, &b)) {
            return block_draw(target, area, &b, p);
        }
    }
    return draw_plain(target, area, words, max_scale);
}
