#include "render/overlay/lettering.h"

#include "base/limits.h"
#include "base/macros.h"
#include "base/utf8.h"

#define ELLIPSIS "…"

enum { SHADOW_OPACITY = 176 };

static glyph take_glyph(span *s) {
    return font_glyph(utf8_code(utf8_take(s)));
}

static int32_t advance_of(glyph g, int32_t scale) {
    return (g.width + FONT_GAP) * scale;
}

int32_t lettering_width(span line, int32_t scale) {
    int32_t advance = 0;
    while (line.length > 0 && advance <= 2 * LIMIT_FRAME_SIDE) {
        advance += advance_of(take_glyph(&line), scale);
    }
    return MAX(advance - FONT_GAP * scale, 0);
}

// The longest start of `s` that has no newline and fits in `width`.
static span start_within(span s, int32_t width, int32_t scale) {
    const char *end = s.start;
    int32_t used = -FONT_GAP * scale;
    for (span rest = s; rest.length > 0 && rest.start[0] != '\n'; end = rest.start) {
        used += advance_of(take_glyph(&rest), scale);
        if (used > width) {
            break;
        }
    }
    return span_between(s.start, end);
}

span lettering_take_line(span *rest, int32_t width, int32_t scale) {
    size_t length = start_within(*rest, width, scale).length;
    if (length == rest->length || rest->start[length] == '\n') {
        return span_take_field(rest, '\n');
    }
    for (size_t i = length; i > 0; i--) {
        if (is_blank(rest->start[i])) {
            length = i;
            break;
        }
    }
    const span line = length > 0 ? span_take(rest, length) : utf8_take(rest);
    span_take_blanks(rest);
    span_take_char(rest, '\n');
    return line;
}

// A glyph's dots as bits, the lowest at the left, with an empty border for its shadow or edge.
enum { MASK_ROWS = FONT_HEIGHT + 2 };
typedef struct mask {
    uint32_t rows[MASK_ROWS];
} mask;

static mask mask_of(const glyph *g) {
    mask m = {0};
    for (int32_t row = 0; row < FONT_HEIGHT; row++) {
        for (int32_t column = 0; column < g->width; column++) {
            m.rows[row + 1] |= (uint32_t)glyph_has_dot(g, column, row) << (column + 1);
        }
    }
    return m;
}

static mask mask_behind(const mask *face, bool is_edged) {
    mask m;
    for (int32_t row = 0; row < MASK_ROWS; row++) {
        const uint32_t above = row > 0 ? face->rows[row - 1] : 0;
        const uint32_t here = face->rows[row];
        const uint32_t below = row + 1 < MASK_ROWS ? face->rows[row + 1] : 0;
        m.rows[row] = (above << 1 | (is_edged ? above | below | here << 1 | here >> 1 : 0)) & ~here;
    }
    return m;
}

// Dots that stand side by side are filled together.
static void draw_mask(const easel *e, int32_t x, int32_t y, const mask *m, int32_t scale,
                      texel color) {
    for (int32_t row = 0; row < MASK_ROWS; row++) {
        for (uint32_t dots = m->rows[row]; dots;) {
            const int32_t start = __builtin_ctz(dots);
            const int32_t run = __builtin_ctz(~(dots >> start));
            paint_fill(e,
                       (rect){x + (start - 1) * scale, y + (row - 1) * scale, run * scale, scale},
                       color);
            dots &= UINT32_MAX << (start + run);
        }
    }
}

void lettering_draw(const easel *e, int32_t x, int32_t y, span line, pen p) {
    const uint32_t opacity = UINT8_MAX - (p.color >> 24);
    const texel shadow = paint_tint(0, p.is_edged ? opacity : opacity * SHADOW_OPACITY / UINT8_MAX);
    while (line.length > 0 && x - p.scale < e->clip.x + e->clip.width) {
        const glyph g = take_glyph(&line);
        const mask front = mask_of(&g);
        const mask back = mask_behind(&front, p.is_edged);
        draw_mask(e, x, y, &back, p.scale, shadow);
        draw_mask(e, x, y, &front, p.scale, p.color);
        x += advance_of(g, p.scale);
    }
}

void lettering_draw_cut(const easel *e, int32_t x, int32_t y, span line, int32_t width, pen p) {
    const span ellipsis = span_of(ELLIPSIS);
    const int32_t gap = FONT_GAP * p.scale;
    const span kept = start_within(line, width - gap - lettering_width(ellipsis, p.scale), p.scale);
    lettering_draw(e, x, y, kept, p);
    lettering_draw(e, x + lettering_width(kept, p.scale) + gap, y, ellipsis, p);
}

void lettering_draw_within(const easel *e, int32_t x, int32_t y, span line, int32_t width, pen p) {
    if (lettering_width(line, p.scale) <= width) {
        lettering_draw(e, x, y, line, p);
    } else {
        lettering_draw_cut(e, x, y, line, width, p);
    }
}
