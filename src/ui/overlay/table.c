#include "ui/overlay/table.h"

#include "base/limits.h"
#include "base/macros.h"

// In dots.
enum {
    PADDING = 8,
    GUTTER = 12,
    COLUMN_GAP = 16,
    RULE_HEIGHT = 5,
    LEADING = FONT_LINE - FONT_HEIGHT + 1, // under the last line's descenders, less their shadow
};

enum { RULE_OPACITY = 96 };

static bool has_tab(span line) {
    return span_find(line, '\t').length > 0;
}

table table_measure(span lines) {
    const paragraph all = paragraph_wrap(lines, LIMIT_FRAME_SIDE);
    table t = {
        .rows = lines, .rise = all.rise, .pitch = paragraph_pitch(&all, FONT_LINE), .columns = 1};
    const span first = span_take_field(&lines, '\n');
    if (first.length > 0 && !has_tab(first)) {
        t.heading = first;
        t.rows = lines;
    }
    int32_t meaning_width = 0;
    for (span rest = t.rows; rest.length > 0 && t.row_count < LIMIT_FRAME_SIDE; t.row_count++) {
        span line = span_take_field(&rest, '\n');
        const bool has_key = has_tab(line);
        const int32_t left = lettering_width(span_take_field(&line, '\t'), 1);
        const int32_t right = lettering_width(line, 1);
        t.key_width = MAX(t.key_width, has_key ? left + GUTTER : 0);
        meaning_width = MAX(meaning_width, right);
        t.row_width = MAX(t.row_width, left);
    }
    t.row_width = MAX(t.row_width, t.key_width + meaning_width);
    return t;
}

static int32_t heading_height(const table *t) {
    return t->heading.length > 0 ? t->pitch + (t->row_count > 0 ? RULE_HEIGHT : 0) : 0;
}

static int32_t rows_per_column(const table *t) {
    return (t->row_count + t->columns - 1) / t->columns;
}

rect table_plate(const table *t, rect frame, int32_t scale) {
    const int32_t rows_width = t->columns * (t->row_width + COLUMN_GAP) - COLUMN_GAP;
    const int32_t heading_width = lettering_width(t->heading, 1);
    const int32_t width = MAX(rows_width, heading_width) + 2 * PADDING;
    const int32_t height =
        heading_height(t) + rows_per_column(t) * t->pitch - LEADING + 2 * PADDING;
    return rect_centered(frame, width * scale, height * scale);
}

static void draw_heading(const clipped_canvas *e, rect room, const table *t, int32_t scale) {
    const int32_t spare = room.width - lettering_width(t->heading, scale);
    paragraph_draw_within(e, room.x + MAX(spare, 0) / 2, room.y + t->rise * scale, t->heading,
                          room.width / scale, pen_of(scale, INK_PLAIN));
    if (t->row_count > 0) {
        paint_fill(e, (rect){room.x, room.y + t->pitch * scale, room.width, scale},
                   paint_tint(INK_QUIET, RULE_OPACITY));
    }
}

// `room` and `key_width` are in dots.
static void draw_row(const clipped_canvas *e, int32_t x, int32_t y, span line, int32_t room,
                     int32_t key_width, int32_t scale) {
    if (!has_tab(line)) {
        paragraph_draw_within(e, x, y, line, room, pen_of(scale, INK_QUIET));
        return;
    }
    const span key = span_take_field(&line, '\t');
    paragraph_draw_within(e, x, y, key, room, pen_of(scale, INK_ACCENT));
    paragraph_draw_within(e, x + key_width * scale, y, line, room - key_width,
                          pen_of(scale, INK_PLAIN));
}

void table_draw(const clipped_canvas *e, const table *t, rect plate, int32_t scale) {
    const clipped_canvas inside = clipped_canvas_within(e, rect_inset(plate, scale));
    const rect room = rect_inset(plate, PADDING * scale);
    const int32_t free_rows = (room.height / scale + LEADING - heading_height(t)) / t->pitch;
    if (room.height < (t->pitch - LEADING) * scale) {
        return;
    }
    paint_plate(e, plate, scale);
    if (t->heading.length > 0) {
        draw_heading(&inside, room, t, scale);
    }
    const int32_t down = MIN(rows_per_column(t), free_rows);
    const int32_t shown = MIN(down * t->columns, t->row_count);
    span rest = t->rows;
    for (int32_t i = 0; i < shown; i++) {
        const span line = span_take_field(&rest, '\n');
        const bool is_cut = i == shown - 1 && rest.length > 0;
        const int32_t x = i / down * (t->row_width + COLUMN_GAP);
        const int32_t y = heading_height(t) + i % down * t->pitch + t->rise;
        draw_row(&inside, room.x + x * scale, room.y + y * scale, is_cut ? span_of("…") : line,
                 room.width / scale - x, t->key_width, scale);
    }
}
