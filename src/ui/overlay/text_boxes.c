#include "ui/overlay/text_boxes.h"

#include "base/macros.h"
#include "ui/overlay/help_table.h"
#include "ui/overlay/minimap.h"

// In dots.
enum {
    PADDING = 4,
    LEADING = FONT_LINE - FONT_HEIGHT + 1, // under the last line's descenders, less their shadow
    STATUS_HEIGHT = FONT_CAPITAL + 2 * PADDING,
};

enum { MAX_COLUMNS = 3 };

// ---- The status ---------------------------------------------------------------------------------

rect text_boxes_status_area(rect frame) {
    const int32_t scale = text_line_scale(frame);
    const rect area = rect_inset(frame, OVERLAY_MARGIN * scale);
    return (rect){area.x, area.y, minimap_box(frame).x - OVERLAY_MARGIN * scale - area.x,
                  STATUS_HEIGHT * scale};
}

void text_boxes_draw_status(const clipped_canvas *target, layout *l, span line) {
    line = span_take_field(&line, '\n');
    rect box = text_boxes_status_area(target->clip);
    const int32_t width = text_line_width(line, 1) + 2 * PADDING;
    const int32_t scale = CLAMP(box.width / width, 1, box.height / STATUS_HEIGHT);
    box = (rect){box.x, box.y, MIN(width * scale, box.width), STATUS_HEIGHT * scale};
    const rect words = rect_inset(box, PADDING * scale);
    if (words.width > 0 && box.y + box.height <= target->clip.y + target->clip.height) {
        layout_claim(l, box);
        paint_box(target, box, scale);
        paragraph_draw_within(target, words.x, words.y, line, words.width / scale,
                              text_style_of(scale, TEXT_COLOR));
    }
}

// ---- The notice ---------------------------------------------------------------------------------

// Wrapped to fit, with its box and margins, in `width` pixels.
static paragraph notice_wrap(span text, int32_t width, int32_t scale) {
    return paragraph_wrap(text, width / scale - 2 * (OVERLAY_MARGIN + PADDING));
}

// At the bottom of `area`, in the middle.
static rect notice_box(const paragraph *p, rect area, int32_t scale) {
    const int32_t height = (paragraph_height(p, FONT_LINE) - LEADING + 2 * PADDING) * scale;
    rect box = rect_centered(area, (p->width + 2 * PADDING) * scale, height);
    box.y = area.y + area.height - OVERLAY_MARGIN * scale - height;
    return box;
}

// If the text has more than `p->lines` lines, the last one is cut.
static void notice_draw(const clipped_canvas *target, const paragraph *p, rect box, int32_t scale) {
    const rect words = rect_inset(box, PADDING * scale);
    const text_style style = text_style_of(scale, TEXT_COLOR);
    paint_box(target, box, scale);
    span rest = p->text;
    for (int32_t row = 0; row < p->lines; row++) {
        const span line = paragraph_take_line(&rest, p->max_width).text;
        const int32_t y = words.y + (row * paragraph_line_height(p, FONT_LINE) + p->rise) * scale;
        if (row == p->lines - 1 && rest.length > 0) {
            paragraph_draw_cut(target, words.x, y, line, p->max_width, style);
        } else {
            text_line_draw(target, words.x, y, line, style);
        }
    }
}

// ---- Arranging the table and the notice ---------------------------------------------------------

static bool is_empty(const table *t) {
    return t->heading.length == 0 && t->row_count == 0;
}

// Folds a table that is too tall into more columns.
static bool find_table(const layout *l, table *t, rect *box, int32_t scale) {
    for (t->columns = 1; t->columns <= MAX_COLUMNS; t->columns++) {
        *box = table_box(t, l->frame, scale);
        if (layout_find(l, box, OVERLAY_MARGIN * scale)) {
            return true;
        }
    }
    return false;
}

// Draws both whole, with the notice as wide as `area`, or else draws nothing and returns false.
static bool try_arrangement(const clipped_canvas *target, layout l, table t, span text, rect area,
                            int32_t scale) {
    const paragraph notice = notice_wrap(text, area.width, scale);
    if (!paragraph_is_legible(&notice) || notice.lines > area.height) {
        return false;
    }
    rect notice_at = notice_box(&notice, area, scale);
    rect table_at = {0};
    if ((notice.lines > 0 && !layout_place(&l, &notice_at, OVERLAY_MARGIN * scale)) ||
        (!is_empty(&t) && !find_table(&l, &t, &table_at, scale))) {
        return false;
    }
    if (notice.lines > 0) {
        notice_draw(target, &notice, notice_at, scale);
    }
    if (!is_empty(&t)) {
        table_draw(target, &t, table_at, scale);
    }
    return true;
}

// Large letters matter more than a wide notice.
static bool try_arrangements(const clipped_canvas *target, const layout *l, const table *t,
                             span notice) {
    // Where the notice starts and ends, in sixths of the frame's width.
    static const int32_t sixths[][2] = {{0, 6}, {0, 4}, {2, 6}, {0, 3}, {3, 6}, {0, 2}, {4, 6}};
    const rect f = l->frame;
    for (int32_t scale = text_line_scale(f); scale > 0; scale--) {
        for (size_t i = 0; i < (notice.length > 0 ? COUNT_OF(sixths) : 1); i++) {
            const int32_t left = f.width * sixths[i][0] / 6;
            const rect area = {f.x + left, f.y, f.width * sixths[i][1] / 6 - left, f.height};
            if (try_arrangement(target, *l, *t, notice, area, scale)) {
                return true;
            }
        }
    }
    return false;
}

// The notice gets up to half of the frame if there is a table, and the table gets the rest.
static void draw_cut(const clipped_canvas *target, const table *t, span text) {
    rect area = target->clip;
    paragraph notice = notice_wrap(text, area.width, 1);
    const int32_t height = is_empty(t) ? area.height : area.height / 2;
    const int32_t free_dots = height - 2 * (OVERLAY_MARGIN + PADDING) + LEADING;
    const int32_t free_lines = free_dots / paragraph_line_height(&notice, FONT_LINE);
    if (notice.lines > 0 && free_lines > 0 && notice.width <= notice.max_width) {
        notice.width = notice.lines > free_lines ? notice.max_width : notice.width;
        notice.lines = MIN(notice.lines, free_lines);
        const rect box = notice_box(&notice, area, 1);
        notice_draw(target, &notice, box, 1);
        area.height = box.y - area.y;
    }
    if (!is_empty(t)) {
        table_draw(target, t, rect_overlap(table_box(t, area, 1), area), 1);
    }
}

void text_boxes_draw(const clipped_canvas *target, const layout *l, span table_lines, span notice) {
    const table t = table_measure(table_lines);
    layout kept = *l;
    while (!try_arrangements(target, &kept, &t, notice)) {
        if (kept.count == 0) {
            draw_cut(target, &t, notice);
            return;
        }
        layout_drop_first(&kept);
    }
}
