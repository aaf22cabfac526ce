#include "ui/hud/level_stats.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/hud_text.h"
#include "ui/hud/icons.h"

// In dots.
enum {
    PADDING = 6,
    ROWS = 4,
    ROW_HEIGHT = ICON_SIDE + 1,
    WORDS_DOWN = (ICON_SIDE - FONT_CAPITAL) / 2, // to line them up with an icon
    WORDS_IN = ICON_SIDE + 4,
    NAME_WIDTH = 40, // of the longest, and a gap
    RULE_HEIGHT = 5,
    CARD_MARGIN = 4,
    CARD_WIDTH = 112,
    FINAL_WIDTH = 136,
    FINAL_HEADING = 2 * FONT_LINE,
    LONG_TITLE_WIDTH = 200,
};

enum { SLIDE_TICKS = 16, PERFECT_COLOR = 0x8CE89A };

typedef struct stat_row {
    icon icon;
    const char *name;
    char value[STAT_VALUE_BYTES];
    uint32_t color;
} stat_row;

// The statistics as text, and its size in dots.
typedef struct stats_text {
    paragraph title;
    stat_row rows[ROWS];
    int32_t width, height;
} stats_text;

static stat_row row_of(icon which, const char *name, tally_count got) {
    const bool is_perfect = got.of > 0 && got.found >= got.of;
    stat_row row = {which, name, .color = is_perfect ? PERFECT_COLOR : TEXT_COLOR};
    snprintf(row.value, sizeof row.value, "%" PRIu32 "/%" PRIu32, got.found, got.of);
    return row;
}

void level_stats_format_time(char text[STAT_VALUE_BYTES], uint64_t ticks) {
    const uint64_t total = ticks / CUB_TICKS_PER_SECOND;
    const uint64_t hours = total / 3600;
    const int minutes = (int)(total / 60 % 60);
    const int seconds = (int)(total % 60);
    if (hours > 0) {
        snprintf(text, STAT_VALUE_BYTES, "%" PRIu64 ":%02d:%02d", hours, minutes, seconds);
    } else {
        snprintf(text, STAT_VALUE_BYTES, "%d:%02d", minutes, seconds);
    }
}

// It is `width` wide, unless long numbers or a long title need more.
static stats_text stats_measure(const tally *t, int32_t width) {
    stats_text text = {.rows = {row_of(ICON_SKULL, "Enemies", t->enemies),
                                row_of(ICON_GEM, "Items", t->items),
                                row_of(ICON_EYE, "Secrets", t->secrets),
                                {ICON_HOURGLASS, "Time", .color = TEXT_COLOR}}};
    level_stats_format_time(text.rows[ROWS - 1].value, t->ticks);
    for (size_t i = 0; i < ROWS; i++) {
        const int32_t value_width = text_line_width(span_of(text.rows[i].value), 1);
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

// Whether a box covers at most this many fifths of the frame.
static bool covers_at_most(const hud_context *ctx, rect box, int32_t fifths) {
    return (int64_t)box.width * box.height * 5 <=
           (int64_t)ctx->frame.width * ctx->frame.height * fifths;
}

// The free part of a box, as it is filled from the top.
typedef struct cursor {
    const clipped_canvas *target;
    rect area;
    int32_t dot;
} cursor;

static void cursor_skip(cursor *c, int32_t dots) {
    c->area.y += dots * c->dot;
}

static void add_heading(cursor *c, const paragraph *words, text_style p) {
    c->area.y =
        paragraph_draw_centered(c->target, c->area.x + c->area.width / 2, c->area.y, words, p);
}

static void add_rule(cursor *c) {
    const rect line = {c->area.x, c->area.y + RULE_HEIGHT / 2 * c->dot, c->area.width, c->dot};
    paint_fill(c->target, line, with_opacity(ACCENT_COLOR, 0.4F));
    cursor_skip(c, RULE_HEIGHT);
}

static void add_row(cursor *c, icon which, const char *name, span value, uint32_t color) {
    const rect r = c->area;
    const int32_t y = r.y + WORDS_DOWN * c->dot;
    icon_draw(c->target, r.x, r.y, c->dot, which, icon_color(which));
    text_line_draw(c->target, r.x + WORDS_IN * c->dot, y, span_of(name),
                   text_style_of(c->dot, DIM_TEXT_COLOR));
    text_line_draw(c->target, r.x + r.width - text_line_width(value, c->dot), y, value,
                   text_style_of(c->dot, color));
    cursor_skip(c, ROW_HEIGHT);
}

static void add_stats(cursor *c, const stats_text *t) {
    add_heading(c, &t->title, text_style_of(c->dot, TEXT_COLOR));
    cursor_skip(c, FONT_HEIGHT - FONT_LINE);
    add_rule(c);
    for (const stat_row *row = t->rows; row < t->rows + ROWS; row++) {
        add_row(c, row->icon, row->name, span_of(row->value), row->color);
    }
}

// It slides in from the left, and out again.
void level_stats_draw_card(const hud_context *ctx, int32_t top) {
    const float age = hud_context_age(ctx, ctx->hud->progress_age);
    if (!ctx->hud->tally || ctx->hud->progress != PROGRESS_PLAYING || age >= TITLE_TICKS ||
        ctx->is_small) {
        return;
    }
    const stats_text text = stats_measure(ctx->hud->tally, CARD_WIDTH - 2 * PADDING);
    const int32_t width = text.width + 2 * PADDING;
    const int32_t height = text.height + 2 * PADDING - 2;
    const float away =
        smoothstep(age, SLIDE_TICKS, 0) + smoothstep(age, TITLE_TICKS - SLIDE_TICKS, TITLE_TICKS);
    for (int32_t dot = CLAMP(ctx->frame.width * 3 / 10 / width, 1, ctx->text_scale); dot > 0;
         dot--) {
        const int32_t margin = CARD_MARGIN * dot;
        rect box = {ctx->frame.x + margin, top + margin, width * dot, height * dot};
        if (covers_at_most(ctx, box, 1) && layout_find(ctx->layout, &box, margin) &&
            box.x == ctx->frame.x + margin) {
            layout_claim(ctx->layout, box);
            box.x -= fraction_of(margin + box.width, away);
            paint_box(ctx->target, box, dot);
            add_stats(&(cursor){ctx->target, rect_inset(box, PADDING * dot), dot}, &text);
            return;
        }
    }
}

static void add_score(cursor *c, uint32_t score) {
    const int32_t x = c->area.x + c->area.width - digits_width(score) * c->dot;
    digits_draw(c->target, x, c->area.y, c->dot, score, icon_color(ICON_COIN));
    add_row(c, ICON_COIN, "Score", span_of(""), TEXT_COLOR);
}

// A second border, in gold, with a square at each corner.
static void draw_gold_border(const clipped_canvas *target, rect box, int32_t dot) {
    const rect r = rect_inset(box, 3 * dot);
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = r.x + i % 2 * (r.width - dot);
        const int32_t y = r.y + i / 2 * (r.height - dot);
        const bool is_horizontal = i == 0 || i == 3;
        const rect side =
            is_horizontal ? (rect){r.x, y, r.width, dot} : (rect){x, r.y, dot, r.height};
        paint_fill(target, side, with_opacity(ACCENT_COLOR, 0.55F));
        paint_fill(target, rect_inset((rect){x, y, dot, dot}, -dot), ACCENT_COLOR);
    }
}

static void draw_final(const hud_context *ctx, rect box, int32_t dot, const stats_text *text) {
    paint_box(ctx->target, box, dot);
    draw_gold_border(ctx->target, box, dot);
    cursor c = {ctx->target, rect_inset(box, 2 * PADDING * dot), dot};
    const paragraph victory = paragraph_wrap(span_of("Victory"), text->width);
    add_heading(&c, &victory, text_style_of(2 * dot, ACCENT_COLOR));
    add_stats(&c, text);
    add_rule(&c);
    add_score(&c, ctx->hud->inventory->score);
}

// It slides up into place. It moves off centre only if it does not fit there at the smallest scale.
bool level_stats_draw_final(const hud_context *ctx) {
    if (!ctx->hud->tally) {
        return false;
    }
    const int32_t score_width = WORDS_IN + NAME_WIDTH + digits_width(ctx->hud->inventory->score);
    const stats_text text =
        stats_measure(ctx->hud->tally, MAX(FINAL_WIDTH - 4 * PADDING, score_width));
    const int32_t width = text.width + 4 * PADDING;
    const int32_t height = FINAL_HEADING + text.height + RULE_HEIGHT + ROW_HEIGHT + 4 * PADDING - 2;
    const float low = smoothstep(hud_context_age(ctx, ctx->hud->progress_age), SLIDE_TICKS, 0);
    for (int32_t dot = ctx->frame.height * 3 / 4 / height; dot > 0; dot--) {
        const rect middle = rect_centered(ctx->frame, width * dot, height * dot);
        rect box = middle;
        if (covers_at_most(ctx, box, 2) && layout_find(ctx->layout, &box, dot) &&
            (dot == 1 || (box.x == middle.x && box.y == middle.y))) {
            layout_claim(ctx->layout, box);
            box.y += fraction_of(ROW_HEIGHT * dot, low);
            draw_final(ctx, box, dot, &text);
            return true;
        }
    }
    return false;
}
