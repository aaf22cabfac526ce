#include "ui/text/paragraph.h"

#include "base/macros.h"

#define ELLIPSIS "…"

// About 28 letters. A longer word is probably a path, and may be split.
enum { LONGEST_WORD = 140 };

// The gap between two lines has this row free, and the accent of a small letter uses it.
enum { SPARE_ROWS = 1 };

// French puts a space inside its quotes and before some marks, but never a line break.
static bool can_break(span before, span after) {
    const bool is_mark_next = after.length > 0 && after.start[0] && strchr("!?:;", after.start[0]);
    return !is_mark_next && !span_starts_with(after, "»") && !span_ends_with(before, "«");
}

// Where the first line of `text` ends.
static const char *line_end(span text, int32_t max_width) {
    const char *last_blank = NULL;
    int32_t used = -FONT_GAP;
    span rest = text;
    while (rest.length > 0 && rest.start[0] != '\n') {
        const char *at = rest.start;
        used += text_line_advance(font_take_box(&rest));
        if (is_blank(*at) && at > text.start && can_break(span_between(text.start, at), rest)) {
            last_blank = at;
        }
        if (used > max_width) {
            return last_blank ? last_blank : at > text.start ? at : rest.start;
        }
    }
    return rest.start;
}

span paragraph_take_line(span *rest, int32_t max_width) {
    const span line = span_take(rest, (size_t)(line_end(*rest, max_width) - rest->start));
    span_take_blanks(rest);
    span_take_char(rest, '\n');
    return line;
}

static bool ends_inside_word(span line, span rest) {
    return rest.length > 0 && span_end(line) == rest.start;
}

paragraph paragraph_wrap(span text, int32_t max_width) {
    paragraph p = {.text = text, .max_width = max_width};
    for (; text.length > 0; p.lines++) {
        const span line = paragraph_take_line(&text, max_width);
        const glyph_box box = text_line_measure(line);
        p.width = MAX(p.width, box.width);
        p.rise = MAX(p.rise, -box.top - SPARE_ROWS);
        p.drop = MAX(p.drop, box.bottom - FONT_HEIGHT);
        p.splits_word |= ends_inside_word(line, text);
    }
    return p;
}

bool paragraph_is_legible(const paragraph *p) {
    return p->lines == 0 ||
           (p->width <= p->max_width && (!p->splits_word || p->max_width >= LONGEST_WORD));
}

int32_t paragraph_draw_centered(const clipped_canvas *target, int32_t middle, int32_t y,
                                const paragraph *p, text_style style) {
    for (span rest = p->text; rest.length > 0;
         y += paragraph_line_height(p, FONT_LINE) * style.scale) {
        const span line = paragraph_take_line(&rest, p->max_width);
        text_line_draw(target, middle - text_line_width(line, style.scale) / 2,
                       y + p->rise * style.scale, line, style);
    }
    return y;
}

void paragraph_draw_cut(const clipped_canvas *target, int32_t x, int32_t y, span line,
                        int32_t max_width, text_style style) {
    const span ellipsis = span_of(ELLIPSIS);
    const int32_t left = max_width - FONT_GAP - text_line_measure(ellipsis).width;
    const span kept = paragraph_take_line(&line, left);
    const int32_t width = text_line_measure(kept).width;
    if (width <= left && (!ends_inside_word(kept, line) || left >= LONGEST_WORD)) {
        text_line_draw(target, x, y, kept, style);
        x += (width + FONT_GAP) * style.scale;
    }
    text_line_draw(target, x, y, ellipsis, style);
}

void paragraph_draw_within(const clipped_canvas *target, int32_t x, int32_t y, span line,
                           int32_t max_width, text_style style) {
    if (text_line_measure(line).width <= max_width) {
        text_line_draw(target, x, y, line, style);
    } else {
        paragraph_draw_cut(target, x, y, line, max_width, style);
    }
}
