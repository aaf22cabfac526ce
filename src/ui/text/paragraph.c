#include "ui/text/paragraph.h"

#include "base/macros.h"

#define ELLIPSIS "…"

// About 28 letters. A longer word is probably a path, and may be split.
enum { LONGEST_WORD = 140 };

// The gap between two lines has this row free, and the accent of a small letter uses it.
enum { SPARE_ROWS = 1 };

// French puts a space inside its quotes and before some marks, but never a line break.
static bool can_break(span before, span after) {
    const char next = after.length > 0 ? after.start[0] : '\0';
    if (next == '!' || next == '?' || next == ':' || next == ';') {
        return false;
    }
    const bool is_ascii = before.length > 0 && (uint8_t)(span_end(before)[-1] | next) < 0x80;
    return is_ascii || (!span_starts_with(after, "»") && !span_ends_with(before, "«"));
}

// Its box still has the gap after the last glyph.
static wrapped_line first_line(span text, int32_t max_width) {
    glyph_box box = {0, 0, FONT_HEIGHT};
    wrapped_line whole_words = {{text.start, 0}, box};
    span rest = text;
    while (rest.length > 0 && rest.start[0] != '\n') {
        const wrapped_line before = {span_between(text.start, rest.start), box};
        box = text_line_extend(box, font_take_box(&rest));
        if (is_blank(*span_end(before.text)) && can_break(before.text, rest)) {
            whole_words = before;
        }
        if (box.width - FONT_GAP > max_width) {
            if (before.text.length > 0) {
                return whole_words.text.length > 0 ? whole_words : before;
            }
            break;
        }
    }
    return (wrapped_line){span_between(text.start, rest.start), box};
}

wrapped_line paragraph_take_line(span *rest, int32_t max_width) {
    wrapped_line line = first_line(*rest, max_width);
    line.box.width = MAX(line.box.width - FONT_GAP, 0);
    *rest = span_between(span_end(line.text), span_end(*rest));
    if (rest->length > 0) {
        span_take_blanks(rest);
        span_take_char(rest, '\n');
    }
    return line;
}

static bool ends_inside_word(span line, span rest) {
    return rest.length > 0 && span_end(line) == rest.start;
}

paragraph paragraph_wrap(span text, int32_t max_width) {
    paragraph p = {.text = text, .max_width = max_width};
    for (; text.length > 0; p.lines++) {
        const wrapped_line line = paragraph_take_line(&text, max_width);
        p.width = MAX(p.width, line.box.width);
        p.rise = MAX(p.rise, -line.box.top - SPARE_ROWS);
        p.drop = MAX(p.drop, line.box.bottom - FONT_HEIGHT);
        p.splits_word |= ends_inside_word(line.text, text);
        p.last = line;
    }
    return p;
}

bool paragraph_is_legible(const paragraph *p) {
    return p->lines == 0 ||
           (p->width <= p->max_width && (!p->splits_word || p->max_width >= LONGEST_WORD));
}

int32_t paragraph_draw_centered(const clipped_canvas *target, int32_t middle, int32_t y,
                                const paragraph *p, text_style style) {
    span rest = p->text;
    for (int32_t n = 1; n <= p->lines;
         n++, y += paragraph_line_height(p, FONT_LINE) * style.scale) {
        const wrapped_line line = n < p->lines ? paragraph_take_line(&rest, p->max_width) : p->last;
        text_line_draw(target, middle - line.box.width * style.scale / 2, y + p->rise * style.scale,
                       line.text, style);
    }
    return y;
}

void paragraph_draw_cut(const clipped_canvas *target, int32_t x, int32_t y, span line,
                        int32_t max_width, text_style style) {
    const span ellipsis = span_of(ELLIPSIS);
    const int32_t left = max_width - FONT_GAP - text_line_measure(ellipsis).width;
    const wrapped_line kept = paragraph_take_line(&line, left);
    if (kept.box.width <= left && (!ends_inside_word(kept.text, line) || left >= LONGEST_WORD)) {
        text_line_draw(target, x, y, kept.text, style);
        x += (kept.box.width + FONT_GAP) * style.scale;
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
