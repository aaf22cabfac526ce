#include "ui/overlay/help_table.h"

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
    table t = {.rows = lines,
               .rise = all.rise,
               .line_height = paragraph_line_height(&all, FONT_LINE),
               .columns = 1};
    const span first = span_take_field(&lines, '\n');
    if (first.length > 0 && !has_tab(first)) {
        t.heading = first;
        t.rows = lines;
    }
    int32_t meaning_width = 0;
    for (span rest = t.rows; rest.length > 0 && t.row_count < LIMIT_FRAME_SIDE; t.row_count++) {
        span line = span_take_field(&rest, '\n');
        const bool has_key = has_tab(line);
        const int32_t left = text_line_width(span_take_field(&line, '\t'), 1);
        const int32_t right = text_line_width(line, 1);
        t.key_width = MAX(t.key_width, has_key ? left + GUTTER : 0);
        meaning_width = MAX(meaning_width, right);
        t.row_width = MAX(t.row_width, left);
    }
    t.row_width = MAX(t.row_width, t.key_width + meaning_width);
    return t;
}

static int32_t heading_height(const table *t) {
    return t->heading.length > 0 ? t->line_height + (t->row_count > 0 ? RULE_HEIGHT : 0) : 0;
}

static int32_t rows_per_column(const table *t) {
    return (t->row_count + t->columns - 1) / t->columns;
}

rect table_box(const table *t, rect frame, int32_t scale) {
    const int32_t rows_width = t->columns * (t->row_width + COLUMN_GAP) - COLUMN_GAP;
    const int32_t heading_width = text_line_width(t->heading, 1);
    const int32_t width = MAX(rows_width, heading_width) + 2 * PADDING;
    const int32_t height =
        heading_height(t) + rows_per_column(t) * t->line_height - LEADING + 2 * PADDING;
    return rect_centered(frame, width * scale, height * scale);
}

static void draw_heading(const clipped_canvas *target, rect area, const table *t, int32_t scale) {
    const int32_t spare = area.width - text_line_width(t->heading, scale);
    paragraph_draw_within(target, area.x + MAX(spare, 0) / 2, area.y + t->rise * scale, t->heading,
                          area.width / scale, text_style_of(scale, TEXT_COLOR));
    if (t->row_count > 0) {
        paint_fill(target, (rect){area.x, area.y + t->line_height * scale, area.width, scale},
                   paint_premultiply(DIM_TEXT_COLOR, RULE_OPACITY));
    }
}

// `max_width` and `key_width` are in dots.
static void draw_row(const clipped_canvas *target, int32_t x, int32_t y, span line,
                     int32_t max_width, int32_t key_width, int32_t scale) {
    if (!has_tab(line)) {
        paragraph_draw_within(target, x, y, line, max_width, text_style_of(scale, DIM_TEXT_COLOR));
        return;
    }
    const span key = span_take_field(&line, '\t');
    paragraph_draw_within(target, x, y, key, max_width, text_style_of(scale, ACCENT_COLOR));
    paragraph_draw_within(target, x + key_width * scale, y, line, max_width - key_width,
                          text_style_of(scale, TEXT_COLOR));
}

void table_draw(const clipped_canvas *target, const table *t, rect box, int32_t scale) {
    const clipped_canvas inside = clipped_canvas_within(target, rect_inset(box, scale));
    const rect area = rect_inset(box, PADDING * scale);
    const int32_t free_rows = (area.height / scale + LEADING - heading_height(t)) / t->line_height;
    if (area.height < (t->line_height - LEADING) * scale) {
        return;
    }
    paint_box(target, box, scale);
    if (t->heading.length > 0) {
        draw_heading(&inside, area, t, scale);
    }
    const int32_t down = MIN(rows_per_column(t), free_rows);
    const int32_t shown = MIN(down * t->columns, t->row_count);
    span rest = t->rows;
    for (int32_t i = 0; i < shown; i++) {
        const span line = span_take_field(&rest, '\n');
        const bool is_cut = i == shown - 1 && rest.length > 0;
        const int32_t x = i / down * (t->row_width + COLUMN_GAP);
        const int32_t y = heading_height(t) + i % down * t->line_height + t->rise;
        draw_row(&inside, area.x + x * scale, area.y + y * scale, is_cut ? span_of("…") : line,
                 area.width / scale - x, t->key_width, scale);
    }
}
