#include "ui/hud/tally.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/captions.h"
#include "ui/hud/icons.h"

// In dots.
enum {
    PADDING = 6,
    ROWS = 4,
    ROW_HEIGHT = EMBLEM_SIDE + 1,
    WORDS_DOWN = (EMBLEM_SIDE - FONT_CAPITAL) / 2, // to line them up with an icon
    WORDS_IN = EMBLEM_SIDE + 4,
    NAME_WIDTH = 40, // of the longest, and a gap
    RULE_HEIGHT = 5,
    CARD_MARGIN = 4,
    CARD_WIDTH = 112,
    FINAL_WIDTH = 136,
    FINAL_HEADING = 2 * FONT_LINE,
    LONG_TITLE_WIDTH = 200,
};

enum { SLIDE_TICKS = 16, PERFECT_COLOR = 0x8CE89A };

typedef struct tally_row {
    icon icon;
    const char *name;
    char value[TALLY_VALUE_BYTES];
    uint32_t color;
} tally_row;

// A tally in words, and its size in dots.
typedef struct tally_text {
    paragraph title;
    tally_row rows[ROWS];
    int32_t width, height;
} tally_text;

static tally_row row_of(icon which, const char *name, tally_count got) {
    const bool is_perfect = got.of > 0 && got.found >= got.of;
    tally_row row = {which, name, .color = is_perfect ? PERFECT_COLOR : INK_PLAIN};
    snprintf(row.value, sizeof row.value, "%" PRIu32 "/%" PRIu32, got.found, got.of);
    return row;
}

void tally_format_time(char text[TALLY_VALUE_BYTES], uint64_t ticks) {
    const uint64_t total = ticks / CUB_TICKS_PER_SECOND;
    const uint64_t hours = total / 3600;
    const int minutes = (int)(total / 60 % 60);
    const int seconds = (int)(total % 60);
    if (hours > 0) {
        snprintf(text, TALLY_VALUE_BYTES, "%" PRIu64 ":%02d:%02d", hours, minutes, seconds);
    } else {
        snprintf(text, TALLY_VALUE_BYTES, "%d:%02d", minutes, seconds);
    }
}

// It is `width` wide, unless long numbers or a long title need more.
static tally_text tally_measure(const tally *t, int32_t width) {
    tally_text text = {.rows = {row_of(ICON_SKULL, "Enemies", t->enemies),
                                row_of(ICON_GEM, "Items", t->items),
                                row_of(ICON_EYE, "Secrets", t->secrets),
                                {ICON_HOURGLASS, "Time", .color = INK_PLAIN}}};
    tally_format_time(text.rows[ROWS - 1].value, t->ticks);
    for (size_t i = 0; i < ROWS; i++) {
        const int32_t value_width = lettering_width(span_of(text.rows[i].value), 1);
        width = MAX(width, WORDS_IN + NAME_WIDTH + value_width);
    }
    text.title = paragraph_wrap(span_of(t->title), width);
    if (text.title.lines > 2 || text.title.splits_word) {
        text.title = paragraph_wrap(span_of(t->title), MAX(width, LONG_TITLE_WIDTH));
    }
    text.width = MAX(width, text.title.width);
    text.height = paragraph_height(&text.title, FONT_LINE) - (FONT_LINE - FONT_HEIGHT) +
                  RULE_HEIGHT + ROWS * ROW_HEIGHT;
    return text;
}

// Whether a plate covers no more than so many fifths of the frame.
static bool covers_at_most(const hud_context *s, rect plate, int32_t fifths) {
    return (int64_t)plate.width * plate.height * 5 <=
           (int64_t)s->frame.width * s->frame.height * fifths;
}

// What is left of a plate, as it is filled from the top.
typedef struct sheet {
    const clipped_canvas *clipped_canvas;
    rect room;
    int32_t dot;
} sheet;

static void sheet_skip(sheet *s, int32_t dots) {
    s->room.y += dots * s->dot;
}

static void add_heading(sheet *s, const paragraph *words, pen p) {
    s->room.y = paragraph_draw_centered(s->clipped_canvas, s->room.x + s->room.width / 2, s->room.y,
                                        words, p);
}

static void add_rule(sheet *s) {
    const rect line = {s->room.x, s->room.y + RULE_HEIGHT / 2 * s->dot, s->room.width, s->dot};
    paint_fill(s->clipped_canvas, line, faded(INK_ACCENT, 0.4F));
    sheet_skip(s, RULE_HEIGHT);
}

static void add_row(sheet *s, icon which, const char *name, span value, uint32_t color) {
    const rect r = s->room;
    const int32_t y = r.y + WORDS_DOWN * s->dot;
    emblem_draw_icon(s->clipped_canvas, r.x, r.y, s->dot, which, emblem_color(which));
    lettering_draw(s->clipped_canvas, r.x + WORDS_IN * s->dot, y, span_of(name),
                   pen_of(s->dot, INK_QUIET));
    lettering_draw(s->clipped_canvas, r.x + r.width - lettering_width(value, s->dot), y, value,
                   pen_of(s->dot, color));
    sheet_skip(s, ROW_HEIGHT);
}

static void add_tally(sheet *s, const tally_text *t) {
    add_heading(s, &t->title, pen_of(s->dot, INK_PLAIN));
    sheet_skip(s, FONT_HEIGHT - FONT_LINE);
    add_rule(s);
    for (const tally_row *row = t->rows; row < t->rows + ROWS; row++) {
        add_row(s, row->icon, row->name, span_of(row->value), row->color);
    }
}

// It slides in from the left, and out again.
void tally_draw_card(const hud_context *s, int32_t top) {
    const float age = hud_context_age(s, s->hud->progress_age);
    if (!s->hud->tally || s->hud->progress != PROGRESS_PLAYING || age >= OPENING_TICKS ||
        s->is_small) {
        return;
    }
    const tally_text text = tally_measure(s->hud->tally, CARD_WIDTH - 2 * PADDING);
    const int32_t width = text.width + 2 * PADDING;
    const int32_t height = text.height + 2 * PADDING - 2;
    const float away =
        ease(age, SLIDE_TICKS, 0) + ease(age, OPENING_TICKS - SLIDE_TICKS, OPENING_TICKS);
    for (int32_t dot = CLAMP(s->frame.width * 3 / 10 / width, 1, s->letter); dot > 0; dot--) {
        const int32_t margin = CARD_MARGIN * dot;
        rect plate = {s->frame.x + margin, top + margin, width * dot, height * dot};
        if (covers_at_most(s, plate, 1) && layout_find(s->layout, &plate, margin) &&
            plate.x == s->frame.x + margin) {
            layout_claim(s->layout, plate);
            plate.x -= part_of(margin + plate.width, away);
            paint_plate(s->clipped_canvas, plate, dot);
            add_tally(&(sheet){s->clipped_canvas, rect_inset(plate, PADDING * dot), dot}, &text);
            return;
        }
    }
}

static void add_score(sheet *s, uint32_t score) {
    const int32_t x = s->room.x + s->room.width - emblem_number_width(score) * s->dot;
    emblem_draw_number(s->clipped_canvas, x, s->room.y, s->dot, score, emblem_color(ICON_COIN));
    add_row(s, ICON_COIN, "Score", span_of(""), INK_PLAIN);
}

// A second rim, in gold, with a stud at each corner.
static void draw_gilding(const clipped_canvas *e, rect plate, int32_t dot) {
    const rect r = rect_inset(plate, 3 * dot);
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = r.x + i % 2 * (r.width - dot);
        const int32_t y = r.y + i / 2 * (r.height - dot);
        const bool is_level = i == 0 || i == 3;
        const rect side = is_level ? (rect){r.x, y, r.width, dot} : (rect){x, r.y, dot, r.height};
        paint_fill(e, side, faded(INK_ACCENT, 0.55F));
        paint_fill(e, rect_inset((rect){x, y, dot, dot}, -dot), INK_ACCENT);
    }
}

static void draw_final(const hud_context *s, rect plate, int32_t dot, const tally_text *text) {
    paint_plate(s->clipped_canvas, plate, dot);
    draw_gilding(s->clipped_canvas, plate, dot);
    sheet page = {s->clipped_canvas, rect_inset(plate, 2 * PADDING * dot), dot};
    const paragraph victory = paragraph_wrap(span_of("Victory"), text->width);
    add_heading(&page, &victory, pen_of(2 * dot, INK_ACCENT));
    add_tally(&page, text);
    add_rule(&page);
    add_score(&page, s->hud->inventory->score);
}

// It rises into place. It shrinks rather than leave the middle, while it can.
bool tally_draw_final(const hud_context *s) {
    if (!s->hud->tally) {
        return false;
    }
    const int32_t score_width =
        WORDS_IN + NAME_WIDTH + emblem_number_width(s->hud->inventory->score);
    const tally_text text =
        tally_measure(s->hud->tally, MAX(FINAL_WIDTH - 4 * PADDING, score_width));
    const int32_t width = text.width + 4 * PADDING;
    const int32_t height = FINAL_HEADING + text.height + RULE_HEIGHT + ROW_HEIGHT + 4 * PADDING - 2;
    const float low = ease(hud_context_age(s, s->hud->progress_age), SLIDE_TICKS, 0);
    for (int32_t dot = s->frame.height * 3 / 4 / height; dot > 0; dot--) {
        const rect middle = rect_centered(s->frame, width * dot, height * dot);
        rect plate = middle;
        if (covers_at_most(s, plate, 2) && layout_find(s->layout, &plate, dot) &&
            (dot == 1 || (plate.x == middle.x && plate.y == middle.y))) {
            layout_claim(s->layout, plate);
            plate.y += part_of(ROW_HEIGHT * dot, low);
            draw_final(s, plate, dot, &text);
            return true;
        }
    }
    return false;
}
