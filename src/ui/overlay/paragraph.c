#include "ui/overlay/paragraph.h"

#include "base/macros.h"

#define ELLIPSIS "…"

// About 28 letters. What is longer is a path or the like, and can be split without misleading.
enum { LONGEST_WORD = 140 };

// The accent of a small letter needs this row, which the space between two lines has to spare.
enum { SPARE_ROWS = 1 };

// French puts a space inside its quotes and before some marks, but never a line break.
static bool can_break(span before, span after) {
    const bool is_mark_next = after.length > 0 && after.start[0] && strchr("!?:;", after.start[0]);
    return !is_mark_next && !span_starts_with(after, "»") && !span_ends_with(before, "«");
}

// Where the first line of `text` ends.
static const char *line_end(span text, int32_t room) {
    const char *last_blank = NULL;
    int32_t used = -FONT_GAP;
    span rest = text;
    while (rest.length > 0 && rest.start[0] != '\n') {
        const char *at = rest.start;
        used += lettering_advance(font_take_box(&rest));
        if (is_blank(*at) && at > text.start && can_break(span_between(text.start, at), rest)) {
            last_blank = at;
        }
        if (used > room) {
            return last_blank ? last_blank : at > text.start ? at : rest.start;
        }
    }
    return rest.start;
}

span paragraph_take_line(span *rest, int32_t room) {
    const span line = span_take(rest, (size_t)(line_end(*rest, room) - rest->start));
    span_take_blanks(rest);
    span_take_char(rest, '\n');
    return line;
}

static bool ends_inside_word(span line, span rest) {
    return rest.length > 0 && span_end(line) == rest.start;
}

paragraph paragraph_wrap(span text, int32_t room) {
    paragraph p = {.text = text, .room = room};
    for (; text.length > 0; p.lines++) {
        const span line = paragraph_take_line(&text, room);
        const glyph_box box = lettering_measure(line);
        p.width = MAX(p.width, box.width);
        p.rise = MAX(p.rise, -box.top - SPARE_ROWS);
        p.drop = MAX(p.drop, box.bottom - FONT_HEIGHT);
        p.splits_word |= ends_inside_word(line, text);
    }
    return p;
}

bool paragraph_is_legible(const paragraph *p) {
    return p->lines == 0 || (p->width <= p->room && (!p->splits_word || p->room >= LONGEST_WORD));
}

int32_t paragraph_draw_centered(const clipped_canvas *e, int32_t middle, int32_t y,
                                const paragraph *p, pen ink) {
    for (span rest = p->text; rest.length > 0; y += paragraph_pitch(p, FONT_LINE) * ink.scale) {
        const span line = paragraph_take_line(&rest, p->room);
        lettering_draw(e, middle - lettering_width(line, ink.scale) / 2, y + p->rise * ink.scale,
                       line, ink);
    }
    return y;
}

void paragraph_draw_cut(const clipped_canvas *e, int32_t x, int32_t y, span line, int32_t room,
                        pen ink) {
    const span ellipsis = span_of(ELLIPSIS);
    const int32_t left = room - FONT_GAP - lettering_measure(ellipsis).width;
    const span kept = paragraph_take_line(&line, left);
    const int32_t width = lettering_measure(kept).width;
    if (width <= left && (!ends_inside_word(kept, line) || left >= LONGEST_WORD)) {
        lettering_draw(e, x, y, kept, ink);
        x += (width + FONT_GAP) * ink.scale;
    }
    lettering_draw(e, x, y, ellipsis, ink);
}

void paragraph_draw_within(const clipped_canvas *e, int32_t x, int32_t y, span line, int32_t room,
                           pen ink) {
    if (lettering_measure(line).width <= room) {
        lettering_draw(e, x, y, line, ink);
    } else {
        paragraph_draw_cut(e, x, y, line, room, ink);
    }
}
