#include "render/overlay/panels.h"

#include "base/macros.h"

// In dots.
enum {
    PADDING = 4,
    TABLE_PADDING = 8,
    GUTTER = 12,
    HEADING_HEIGHT = FONT_LINE + 5,
    RULE_TOP = FONT_LINE,
    LEADING = FONT_LINE - FONT_HEIGHT + 1, // under the last line's descenders, less their shadow
    STATUS_HEIGHT = FONT_CAPITAL + 2 * PADDING,
};

enum { MOST_ROWS = 1000, RULE_OPACITY = 96 };

// ---- Tables -------------------------------------------------------------------------------------

// Measured in dots.
typedef struct table {
    span heading, rows;
    int32_t key_width; // with the gutter
    int32_t width, height;
} table;

static bool has_tab(span line) {
    return span_find(line, '\t').length > 0;
}

static table table_measure(span lines) {
    table t = {.rows = lines};
    span rest = lines;
    const span first = span_take_field(&rest, '\n');
    if (first.length > 0 && !has_tab(first)) {
        t = (table){first, rest, 0, lettering_width(first, 1), 0};
        t.height = rest.length > 0 ? HEADING_HEIGHT : FONT_LINE;
    }
    int32_t meaning_width = 0;
    rest = t.rows;
    for (int32_t row = 0; row < MOST_ROWS && rest.length > 0; row++) {
        span line = span_take_field(&rest, '\n');
        const bool has_key = has_tab(line);
        const int32_t left = lettering_width(span_take_field(&line, '\t'), 1);
        const int32_t right = lettering_width(line, 1);
        t.key_width = MAX(t.key_width, has_key ? left + GUTTER : 0);
        meaning_width = MAX(meaning_width, right);
        t.width = MAX(t.width, left);
        t.height += FONT_LINE;
    }
    t.width = MAX(t.width, t.key_width + meaning_width) + 2 * TABLE_PADDING;
    t.height += 2 * TABLE_PADDING - LEADING;
    return t;
}

static void draw_heading(const easel *e, rect room, const table *t, int32_t scale) {
    const int32_t spare = room.width - lettering_width(t->heading, scale);
    lettering_draw_within(e, room.x + MAX(spare, 0) / 2, room.y, t->heading, room.width,
                          pen_of(scale, INK_PLAIN));
    if (t->rows.length > 0) {
        paint_fill(e, (rect){room.x, room.y + RULE_TOP * scale, room.width, scale},
                   paint_tint(INK_QUIET, RULE_OPACITY));
    }
}

static void draw_row(const easel *e, rect room, span line, int32_t key_width, int32_t scale) {
    if (!has_tab(line)) {
        lettering_draw_within(e, room.x, room.y, line, room.width, pen_of(scale, INK_QUIET));
        return;
    }
    const span key = span_take_field(&line, '\t');
    lettering_draw_within(e, room.x, room.y, key, room.width, pen_of(scale, INK_ACCENT));
    lettering_draw_within(e, room.x + key_width, room.y, line, room.width - key_width,
                          pen_of(scale, INK_PLAIN));
}

void panel_draw_table(const easel *e, span lines, int32_t scale) {
    const rect frame = e->clip;
    table t = table_measure(lines);
    const int32_t fitting = MIN(frame.width / t.width, frame.height / t.height);
    scale = CLAMP(fitting, 1, scale);
    const int32_t width = MIN(t.width * scale, frame.width);
    const int32_t height = MIN(t.height * scale, frame.height);
    const rect plate = {frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2,
                        width, height};
    paint_plate(e, plate, scale);

    const easel inside = easel_within(e, rect_inset(plate, scale));
    rect room = rect_inset(plate, TABLE_PADDING * scale);
    const int32_t last_y = room.y + room.height - (FONT_LINE - LEADING) * scale;
    if (t.heading.length > 0) {
        draw_heading(&inside, room, &t, scale);
        room.y += HEADING_HEIGHT * scale;
    }
    for (; t.rows.length > 0 && room.y <= last_y; room.y += FONT_LINE * scale) {
        const span line = span_take_field(&t.rows, '\n');
        const bool is_cut = t.rows.length > 0 && room.y + FONT_LINE * scale > last_y;
        draw_row(&inside, room, is_cut ? span_of("…") : line, t.key_width * scale, scale);
    }
}

// ---- Status and notices -------------------------------------------------------------------------

void panel_draw_status(const easel *e, span line, int32_t scale) {
    line = span_take_field(&line, '\n');
    const rect room = rect_inset(e->clip, (OVERLAY_MARGIN + PADDING) * scale);
    const int32_t whole = lettering_width(line, scale);
    const rect words = {room.x, room.y, MIN(whole, room.width), FONT_CAPITAL * scale};
    paint_plate(e, rect_inset(words, -PADDING * scale), scale);
    lettering_draw_within(e, words.x, words.y, line, words.width, pen_of(scale, INK_PLAIN));
}

void panel_draw_notice(const easel *e, span lines, int32_t scale) {
    const rect room = rect_inset(e->clip, (OVERLAY_MARGIN + PADDING) * scale);
    const int32_t free_dots = room.height / scale - STATUS_HEIGHT - OVERLAY_MARGIN + LEADING;
    const int32_t most_rows = MAX(free_dots / FONT_LINE, 1);

    int32_t rows = 0;
    int32_t width = 0;
    span rest = lines;
    for (; rows < most_rows && rest.length > 0; rows++) {
        const int32_t line = lettering_width(lettering_take_line(&rest, room.width, scale), scale);
        width = MAX(width, line);
    }
    const bool is_cut = rest.length > 0;
    width = is_cut ? room.width : width;
    const int32_t height = (rows * FONT_LINE - LEADING) * scale;
    const rect words = {room.x + (room.width - width) / 2, room.y + room.height - height, width,
                        height};
    paint_plate(e, rect_inset(words, -PADDING * scale), scale);

    const pen p = pen_of(scale, INK_PLAIN);
    for (int32_t row = 0; row < rows; row++) {
        const span line = lettering_take_line(&lines, room.width, scale);
        const int32_t y = words.y + row * FONT_LINE * scale;
        if (is_cut && row == rows - 1) {
            lettering_draw_cut(e, words.x, y, line, width, p);
        } else {
            lettering_draw(e, words.x, y, line, p);
        }
    }
}
