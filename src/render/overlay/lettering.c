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

// Dots that stand side by side are filled together.
static void draw_glyph(const easel *e, int32_t x, int32_t y, const glyph *g, pen p) {
    for (int32_t row = 0; row < FONT_HEIGHT; row++) {
        int32_t run = 0;
        for (int32_t column = 0; column <= g->width; column++) {
            if (column < g->width && glyph_has_dot(g, column, row)) {
                run++;
            } else if (run > 0) {
                const int32_t left = x + (column - run) * p.scale;
                paint_fill(e, (rect){left, y + row * p.scale, run * p.scale, p.scale}, p.color);
                run = 0;
            }
        }
    }
}

void lettering_draw(const easel *e, int32_t x, int32_t y, span line, pen p) {
    const pen shadow = {p.scale, paint_tint(0, SHADOW_OPACITY)};
    while (line.length > 0 && x < e->clip.x + e->clip.width) {
        const glyph g = take_glyph(&line);
        draw_glyph(e, x + p.scale, y + p.scale, &g, shadow);
        draw_glyph(e, x, y, &g, p);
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
