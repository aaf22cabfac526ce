#include "ui/overlay/panels.h"

#include "base/macros.h"
#include "ui/overlay/minimap.h"
#include "ui/overlay/table.h"

// In dots.
enum {
    PADDING = 4,
    LEADING = FONT_LINE - FONT_HEIGHT + 1, // under the last line's descenders, less their shadow
    STATUS_HEIGHT = FONT_CAPITAL + 2 * PADDING,
};

enum { MOST_COLUMNS = 3 };

// ---- The status ---------------------------------------------------------------------------------

rect panels_status_strip(rect frame) {
    const int32_t scale = lettering_scale(frame);
    const rect room = rect_inset(frame, OVERLAY_MARGIN * scale);
    return (rect){room.x, room.y, minimap_plate(frame).x - OVERLAY_MARGIN * scale - room.x,
                  STATUS_HEIGHT * scale};
}

void panels_draw_status(const clipped_canvas *e, layout *l, span line) {
    line = span_take_field(&line, '\n');
    rect plate = panels_status_strip(e->clip);
    const int32_t width = lettering_width(line, 1) + 2 * PADDING;
    const int32_t scale = CLAMP(plate.width / width, 1, plate.height / STATUS_HEIGHT);
    plate = (rect){plate.x, plate.y, MIN(width * scale, plate.width), STATUS_HEIGHT * scale};
    const rect words = rect_inset(plate, PADDING * scale);
    if (words.width > 0 && plate.y + plate.height <= e->clip.y + e->clip.height) {
        layout_claim(l, plate);
        paint_plate(e, plate, scale);
        paragraph_draw_within(e, words.x, words.y, line, words.width / scale,
                              pen_of(scale, INK_PLAIN));
    }
}

// ---- The notice ---------------------------------------------------------------------------------

// Wrapped to fit, with its plate and margins, in `width` pixels.
static paragraph notice_wrap(span text, int32_t width, int32_t scale) {
    return paragraph_wrap(text, width / scale - 2 * (OVERLAY_MARGIN + PADDING));
}

// At the bottom of `area`, in the middle.
static rect notice_plate(const paragraph *p, rect area, int32_t scale) {
    const int32_t height = (paragraph_height(p, FONT_LINE) - LEADING + 2 * PADDING) * scale;
    rect plate = rect_centered(area, (p->width + 2 * PADDING) * scale, height);
    plate.y = area.y + area.height - OVERLAY_MARGIN * scale - height;
    return plate;
}

// If the text has more than `p->lines` lines, the last one is cut.
static void notice_draw(const clipped_canvas *e, const paragraph *p, rect plate, int32_t scale) {
    const rect words = rect_inset(plate, PADDING * scale);
    const pen ink = pen_of(scale, INK_PLAIN);
    paint_plate(e, plate, scale);
    span rest = p->text;
    for (int32_t row = 0; row < p->lines; row++) {
        const span line = paragraph_take_line(&rest, p->room);
        const int32_t y = words.y + (row * paragraph_pitch(p, FONT_LINE) + p->rise) * scale;
        if (row == p->lines - 1 && rest.length > 0) {
            paragraph_draw_cut(e, words.x, y, line, p->room, ink);
        } else {
            lettering_draw(e, words.x, y, line, ink);
        }
    }
}

// ---- Arranging the table and the notice ---------------------------------------------------------

static bool is_empty(const table *t) {
    return t->heading.length == 0 && t->row_count == 0;
}

// Folds a table that is too tall into more columns.
static bool find_table(const layout *l, table *t, rect *plate, int32_t scale) {
    for (t->columns = 1; t->columns <= MOST_COLUMNS; t->columns++) {
        *plate = table_plate(t, l->frame, scale);
        if (layout_find(l, plate, OVERLAY_MARGIN * scale)) {
            return true;
        }
    }
    return false;
}

// Draws both whole, with the notice as wide as `area`, or else draws nothing and returns false.
static bool try_arrangement(const clipped_canvas *e, layout l, table t, span text, rect area,
                            int32_t scale) {
    const paragraph notice = notice_wrap(text, area.width, scale);
    if (!paragraph_is_legible(&notice) || notice.lines > area.height) {
        return false;
    }
    rect notice_at = notice_plate(&notice, area, scale);
    rect table_at = {0};
    if ((notice.lines > 0 && !layout_place(&l, &notice_at, OVERLAY_MARGIN * scale)) ||
        (!is_empty(&t) && !find_table(&l, &t, &table_at, scale))) {
        return false;
    }
    if (notice.lines > 0) {
        notice_draw(e, &notice, notice_at, scale);
    }
    if (!is_empty(&t)) {
        table_draw(e, &t, table_at, scale);
    }
    return true;
}

// Large letters matter more than a wide notice.
static bool try_arrangements(const clipped_canvas *e, const layout *l, const table *t,
                             span notice) {
    // Where the notice starts and ends, in sixths of the frame's width.
    static const int32_t sixths[][2] = {{0, 6}, {0, 4}, {2, 6}, {0, 3}, {3, 6}, {0, 2}, {4, 6}};
    const rect f = l->frame;
    for (int32_t scale = lettering_scale(f); scale > 0; scale--) {
        for (size_t i = 0; i < (notice.length > 0 ? COUNT_OF(sixths) : 1); i++) {
            const int32_t left = f.width * sixths[i][0] / 6;
            const rect area = {f.x + left, f.y, f.width * sixths[i][1] / 6 - left, f.height};
            if (try_arrangement(e, *l, *t, notice, area, scale)) {
                return true;
            }
        }
    }
    return false;
}

// The notice gets up to half of the frame if there is a table, and the table gets the rest.
static void draw_cut(const clipped_canvas *e, const table *t, span text) {
    rect room = e->clip;
    paragraph notice = notice_wrap(text, room.width, 1);
    const int32_t height = is_empty(t) ? room.height : room.height / 2;
    const int32_t free_dots = height - 2 * (OVERLAY_MARGIN + PADDING) + LEADING;
    const int32_t free_lines = free_dots / paragraph_pitch(&notice, FONT_LINE);
    if (notice.lines > 0 && free_lines > 0 && notice.width <= notice.room) {
        notice.width = notice.lines > free_lines ? notice.room : notice.width;
        notice.lines = MIN(notice.lines, free_lines);
        const rect plate = notice_plate(&notice, room, 1);
        notice_draw(e, &notice, plate, 1);
        room.height = plate.y - room.y;
    }
    if (!is_empty(t)) {
        table_draw(e, t, rect_overlap(table_plate(t, room, 1), room), 1);
    }
}

void panels_draw(const clipped_canvas *e, const layout *l, span table_lines, span notice) {
    const table t = table_measure(table_lines);
    layout kept = *l;
    while (!try_arrangements(e, &kept, &t, notice)) {
        if (kept.count == 0) {
            draw_cut(e, &t, notice);
            return;
        }
        layout_drop_first(&kept);
    }
}
