#include "ui/hud/stat_rows.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/text/text_line.h"

// In dots.
enum {
    WORDS_DOWN = (ICON_SIDE - FONT_CAPITAL) / 2, // to line them up with an icon
    WORDS_IN = ICON_SIDE + 4,
    VALUE_GAP = 6,
};

enum { PERFECT_COLOR = 0x8CE89A };

stat_row stat_row_of_count(icon which, const char *name, tally_count got) {
    const bool is_perfect = got.of > 0 && got.found >= got.of;
    stat_row row = {which, is_perfect ? PERFECT_COLOR : TEXT_COLOR, .name = name};
    snprintf(row.value, sizeof row.value, "%" PRIu32 "/%" PRIu32, got.found, got.of);
    return row;
}

stat_row stat_row_of_number(icon which, const char *name, uint32_t number) {
    stat_row row = {which, TEXT_COLOR, .name = name};
    snprintf(row.value, sizeof row.value, "%" PRIu32, number);
    return row;
}

int32_t stat_row_width(const stat_row *row) {
    const int32_t name_width = *row->name ? text_line_width(span_of(row->name), 1) + VALUE_GAP : 0;
    return WORDS_IN + name_width + text_line_width(span_of(row->value), 1);
}

void stat_row_draw(const clipped_canvas *target, rect area, int32_t dot, const stat_row *row) {
    const span value = span_of(row->value);
    const int32_t y = area.y + WORDS_DOWN * dot;
    icon_draw(target, area.x, area.y, dot, row->icon, icon_color(row->icon));
    text_line_draw(target, area.x + WORDS_IN * dot, y, span_of(row->name),
                   text_style_of(dot, DIM_TEXT_COLOR));
    text_line_draw(target, area.x + area.width - text_line_width(value, dot), y, value,
                   text_style_of(dot, row->color));
}

void stat_rule_draw(const clipped_canvas *target, rect area, int32_t dot) {
    paint_fill(target, (rect){area.x, area.y + STAT_RULE_HEIGHT / 2 * dot, area.width, dot},
               with_opacity(ACCENT_COLOR, 0.4F));
}
