#include "render/hud/tally.h"

#include "render/hud/captions.h"
#include "render/hud/emblems.h"
#include "render/hud/gauges.h"
#include "render/hud/phrase.h"
#include "render/overlay/lettering.h"

// In dots.
enum {
    PADDING = 6,
    ROWS = 4,
    ROW_HEIGHT = EMBLEM_SIDE + 1,
    WORDS_DOWN = (EMBLEM_SIDE - FONT_CAPITAL) / 2, // to line them up with an icon
    WORDS_IN = EMBLEM_SIDE + 4,
    RULE_HEIGHT = 5,
    CARD_MARGIN = 4,
    CARD_WIDTH = 112,
    CARD_HEIGHT = 2 * PADDING + FONT_HEIGHT + RULE_HEIGHT + ROWS * ROW_HEIGHT - 2,
    FINAL_WIDTH = 152,
    FINAL_HEADING = 2 * FONT_LINE,
    FINAL_HEIGHT = CARD_HEIGHT + FINAL_HEADING + RULE_HEIGHT + ROW_HEIGHT + 2 * PADDING,
};

enum { SLIDE_TICKS = 16, PERFECT_COLOR = 0x8CE89A };

// What is left of a plate, as it is filled from the top.
typedef struct sheet {
    const easel *easel;
    rect room;
    int32_t dot;
} sheet;

static void sheet_skip(sheet *s, int32_t dots) {
    s->room.y += dots * s->dot;
}

static void add_heading(sheet *s, span words, pen p) {
    const int32_t spare = s->room.width - lettering_width(words, p.scale);
    lettering_draw_within(s->easel, s->room.x + MAX(spare, 0) / 2, s->room.y, words, s->room.width,
                          p);
    s->room.y += FONT_HEIGHT * p.scale;
}

static void add_rule(sheet *s) {
    const rect line = {s->room.x, s->room.y + RULE_HEIGHT / 2 * s->dot, s->room.width, s->dot};
    paint_fill(s->easel, line, faded(INK_ACCENT, 0.4F));
    sheet_skip(s, RULE_HEIGHT);
}

static void add_row(sheet *s, icon which, const char *name, span value, uint32_t color) {
    const rect r = s->room;
    const int32_t y = r.y + WORDS_DOWN * s->dot;
    emblem_draw_icon(s->easel, r.x, r.y, s->dot, which, emblem_color(which));
    lettering_draw(s->easel, r.x + WORDS_IN * s->dot, y, span_of(name), pen_of(s->dot, INK_QUIET));
    lettering_draw(s->easel, r.x + r.width - lettering_width(value, s->dot), y, value,
                   pen_of(s->dot, color));
    sheet_skip(s, ROW_HEIGHT);
}

static void add_share(sheet *s, icon which, const char *name, portion got) {
    phrase value = {0};
    phrase_add_number(&value, got.found);
    phrase_add(&value, "/");
    phrase_add_number(&value, got.of);
    const bool is_perfect = got.of > 0 && got.found >= got.of;
    add_row(s, which, name, phrase_span(&value), is_perfect ? PERFECT_COLOR : INK_PLAIN);
}

static void add_tally(sheet *s, const tally *t) {
    add_heading(s, span_of(t->title), pen_of(s->dot, INK_PLAIN));
    add_rule(s);
    add_share(s, ICON_SKULL, "Enemies", t->enemies);
    add_share(s, ICON_GEM, "Items", t->items);
    add_share(s, ICON_EYE, "Secrets", t->secrets);
    phrase time = {0};
    phrase_add_time(&time, t->ticks);
    add_row(s, ICON_HOURGLASS, "Time", phrase_span(&time), INK_PLAIN);
}

// It slides in from the left, and out again.
void tally_draw_card(const visor *s, int32_t top) {
    const float age = visor_age(s, s->hud->progress_age);
    if (!s->hud->tally || s->hud->progress != PROGRESS_PLAYING || age >= OPENING_TICKS) {
        return;
    }
    const int32_t dot = CLAMP(s->frame.width * 2 / 5 / CARD_WIDTH, 1, s->letter);
    const float away =
        ease(age, SLIDE_TICKS, 0) + ease(age, OPENING_TICKS - SLIDE_TICKS, OPENING_TICKS);
    const int32_t lowest = visor_bottom(s) - gauges_height(s) - (CARD_MARGIN + CARD_HEIGHT) * dot;
    const rect plate = {s->frame.x + CARD_MARGIN * dot -
                            part_of((CARD_MARGIN + CARD_WIDTH) * dot, away),
                        MIN(top + CARD_MARGIN * dot, lowest), CARD_WIDTH * dot, CARD_HEIGHT * dot};
    paint_plate(s->easel, plate, dot);
    add_tally(&(sheet){s->easel, rect_inset(plate, PADDING * dot), dot}, s->hud->tally);
}

static void add_score(sheet *s, uint32_t score) {
    const int32_t x = s->room.x + s->room.width - emblem_number_width(score) * s->dot;
    emblem_draw_number(s->easel, x, s->room.y, s->dot, score, emblem_color(ICON_COIN));
    add_row(s, ICON_COIN, "Score", span_of(""), INK_PLAIN);
}

// A second rim, in gold, with a stud at each corner.
static void draw_gilding(const easel *e, rect plate, int32_t dot) {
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

// It rises into place.
void tally_draw_final(const visor *s) {
    const float age = visor_age(s, s->hud->progress_age);
    const int32_t fitting = MIN(s->frame.width / (FINAL_WIDTH + 2 * CARD_MARGIN),
                                s->frame.height * 3 / 4 / FINAL_HEIGHT);
    const int32_t dot = MAX(fitting, 1);
    const rect plate = {visor_middle(s) - FINAL_WIDTH * dot / 2,
                        s->frame.y + (s->frame.height - FINAL_HEIGHT * dot) / 2 +
                            part_of(ROW_HEIGHT * dot, ease(age, SLIDE_TICKS, 0)),
                        FINAL_WIDTH * dot, FINAL_HEIGHT * dot};
    paint_plate(s->easel, plate, dot);
    draw_gilding(s->easel, plate, dot);

    sheet page = {s->easel, rect_inset(plate, 2 * PADDING * dot), dot};
    add_heading(&page, span_of("Victory"), pen_of(2 * dot, INK_ACCENT));
    sheet_skip(&page, FINAL_HEADING - 2 * FONT_HEIGHT);
    if (s->hud->tally) {
        add_tally(&page, s->hud->tally);
    }
    add_rule(&page);
    add_score(&page, s->hud->inventory->score);
}
