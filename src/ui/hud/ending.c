#include "ui/hud/ending.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/hud_text.h"
#include "ui/hud/level_stats.h"
#include "ui/hud/story_pages.h"
#include "ui/overlay/text_boxes.h"

// In dots.
enum {
    PADDING = 12,
    MARGIN = 2,
    HEADING_HEIGHT = 2 * FONT_LINE,
    COLUMN_WIDTH = 88,
    COLUMN_GAP = 14,
    STORY_WIDTH = 300,
    LEAST_STORY_HEIGHT = 3 * FONT_LINE,
};

enum { TOTAL_ROWS = LEVEL_STAT_ROWS + 4, SLIDE_TICKS = 16, STORY_COLOR = 0xFFF1CF };

// Sizes are in dots, and leave out the padding.
typedef struct ending_card {
    stat_row rows[TOTAL_ROWS];
    int32_t columns;
    paragraph words;      // the ending, or else the title of a game of one level
    int32_t words_height; // of one page
    int32_t width, height;
} ending_card;

static void list_totals(const hud *h, stat_row rows[TOTAL_ROWS]) {
    const game_totals *t = &h->totals;
    level_stats_rows(&(tally){NULL, t->enemies, t->items, t->secrets, t->ticks}, rows);
    stat_row *more = rows + LEVEL_STAT_ROWS;
    more[0] = stat_row_of_number(ICON_KEY, "Levels", h->level);
    more[1] = stat_row_of_number(ICON_HEART, "Deaths", t->deaths);
    more[2] = (stat_row){ICON_SHIELD, TEXT_COLOR, .name = "Difficulty"};
    snprintf(more[2].value, sizeof more[2].value, "%s", h->difficulty);
    more[3] = stat_row_of_number(ICON_COIN, "Score", h->inventory->score);
    more[3].color = ACCENT_COLOR;
}

static const char *ending_of(const hud_context *ctx) {
    return ctx->view->scene->story.ending;
}

static span words_of(const hud_context *ctx) {
    const bool has_title = ctx->hud->level == 1 && ctx->hud->tally;
    return span_of(ending_of(ctx) ? ending_of(ctx) : has_title ? ctx->hud->tally->title : "");
}

// False if it cannot be made to fit in a room of this many dots.
static bool card_fit(const hud_context *ctx, int32_t width, int32_t height, ending_card *c) {
    list_totals(ctx->hud, c->rows);
    int32_t column = COLUMN_WIDTH;
    for (size_t i = 0; i < TOTAL_ROWS; i++) {
        const int32_t row_width = stat_row_width(&c->rows[i]);
        column = MAX(column, row_width);
    }
    width -= 2 * PADDING;
    c->columns = 2 * column + COLUMN_GAP <= width ? 2 : 1;
    const int32_t table_width = c->columns * (column + COLUMN_GAP) - COLUMN_GAP;
    c->words =
        paragraph_wrap(words_of(ctx), ending_of(ctx) ? MIN(width, STORY_WIDTH) : table_width);
    c->width = MAX(table_width, c->words.width);

    const int32_t rest =
        HEADING_HEIGHT + STAT_RULE_HEIGHT + TOTAL_ROWS / c->columns * STAT_ROW_HEIGHT;
    const int32_t whole = story_height(&c->words);
    const int32_t room = height - 2 * PADDING - rest;
    const bool has_pages = whole > room;
    c->words_height = has_pages ? room - FONT_LINE : whole; // a line for the page's number
    c->height = rest + MIN(whole, room);
    return c->width <= width && paragraph_is_legible(&c->words) &&
           (!has_pages || (ending_of(ctx) && c->words_height >= LEAST_STORY_HEIGHT));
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

static void draw_words(const hud_context *ctx, rect area, int32_t dot, const ending_card *c) {
    const int32_t middle = area.x + area.width / 2;
    const story_page page = story_page_at(&c->words, c->words_height, ctx->hud->progress_age);
    story_draw(ctx->target, middle, area.y, &page.words,
               text_style_of(dot, ending_of(ctx) ? STORY_COLOR : TEXT_COLOR));
    if (page.of > 1) {
        char count[sizeof "-2147483648 of -2147483648"];
        snprintf(count, sizeof count, "%" PRId32 " of %" PRId32, page.number, page.of);
        text_line_draw(ctx->target, middle - text_line_width(span_of(count), dot) / 2,
                       area.y + (c->words_height + 2) * dot, span_of(count),
                       text_style_of(dot, DIM_TEXT_COLOR));
    }
}

static void draw_totals(const hud_context *ctx, rect area, int32_t dot, const ending_card *c) {
    const int32_t rows = TOTAL_ROWS / c->columns;
    const int32_t top = area.y + area.height - rows * STAT_ROW_HEIGHT * dot;
    const int32_t pitch = (area.width + COLUMN_GAP * dot) / c->columns;
    stat_rule_draw(ctx->target, (rect){area.x, top - STAT_RULE_HEIGHT * dot, area.width, 0}, dot);
    for (int32_t i = 0; i < TOTAL_ROWS; i++) {
        const rect row = {area.x + i / rows * pitch, top + i % rows * STAT_ROW_HEIGHT * dot,
                          pitch - COLUMN_GAP * dot, 0};
        stat_row_draw(ctx->target, row, dot, &c->rows[i]);
    }
}

// It slides up into place.
static void card_draw(const hud_context *ctx, rect box, int32_t dot, const ending_card *c) {
    layout_claim(ctx->layout, box);
    const float low = smoothstep(hud_context_age(ctx, ctx->hud->progress_age), SLIDE_TICKS, 0);
    box.y += fraction_of(STAT_ROW_HEIGHT * dot, low);
    paint_box(ctx->target, box, dot);
    draw_gold_border(ctx->target, box, dot);
    rect area = rect_inset(box, PADDING * dot);
    const span heading = span_of("Victory");
    text_line_draw(ctx->target, area.x + (area.width - text_line_width(heading, 2 * dot)) / 2,
                   area.y, heading, text_style_of(2 * dot, ACCENT_COLOR));
    draw_totals(ctx, area, dot, c);
    area.y += HEADING_HEIGHT * dot;
    draw_words(ctx, area, dot, c);
}

static rect card_box(rect within, int32_t dot, const ending_card *c) {
    return rect_centered(within, (c->width + 2 * PADDING) * dot, (c->height + 2 * PADDING) * dot);
}

// It leaves room for the overlays, and moves off centre only at the smallest scale.
static bool draw_totals_alone(const hud_context *ctx) {
    const rect f = ctx->frame;
    for (int32_t dot = 2 * ctx->text_scale; dot > 0; dot--) {
        ending_card c;
        if (!card_fit(ctx, f.width / dot - 2 * MARGIN, f.height * 3 / 4 / dot, &c)) {
            continue;
        }
        const rect middle = card_box(f, dot, &c);
        rect box = middle;
        if (hud_context_covers_at_most(ctx, box, 2) && layout_find(ctx->layout, &box, dot) &&
            (dot == 1 || (box.x == middle.x && box.y == middle.y))) {
            card_draw(ctx, box, dot, &c);
            return true;
        }
    }
    return false;
}

// It may take all of the frame below the status line. There is no minimap to keep clear of.
static bool draw_with_story(const hud_context *ctx) {
    const rect status = text_boxes_status_area(ctx->frame);
    rect area = ctx->frame;
    area.y = status.y + status.height;
    area.height = hud_context_bottom(ctx) - area.y;
    for (int32_t dot = ctx->text_scale; dot > 0; dot--) {
        ending_card c;
        if (card_fit(ctx, area.width / dot - 2 * MARGIN, area.height / dot - 2 * MARGIN, &c)) {
            card_draw(ctx, card_box(area, dot, &c), dot, &c);
            return true;
        }
    }
    return false;
}

// For a frame that has no room for a card.
static void draw_story_alone(const hud_context *ctx) {
    const rect area = rect_inset(ctx->frame, MARGIN);
    const paragraph whole = paragraph_wrap(words_of(ctx), MAX(area.width, 1));
    const story_page page = story_page_at(&whole, area.height, ctx->hud->progress_age);
    layout_claim(ctx->layout, ctx->frame);
    paint_fill(ctx->target, ctx->frame, with_opacity(BACKDROP_COLOR, 0.7F));
    story_draw(ctx->target, hud_context_middle(ctx), area.y, &page.words,
               text_style_of(1, STORY_COLOR));
}

void ending_draw(const hud_context *ctx) {
    if (!ending_of(ctx) && !draw_totals_alone(ctx)) {
        captions_draw_victory(ctx);
    } else if (ending_of(ctx) && !draw_with_story(ctx)) {
        draw_story_alone(ctx);
    }
}
