#include "ui/hud/level_stats.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/hud_text.h"

// In dots.
enum { PADDING = 6, CARD_MARGIN = 4, CARD_WIDTH = 112, LONG_TITLE_WIDTH = 200 };

enum { SLIDE_TICKS = 16 };

// The statistics as text, and its size in dots.
typedef struct stats_text {
    paragraph title;
    stat_row rows[LEVEL_STAT_ROWS];
    int32_t width, height;
} stats_text;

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

void level_stats_rows(const tally *t, stat_row rows[LEVEL_STAT_ROWS]) {
    rows[0] = stat_row_of_count(ICON_SKULL, "Enemies", t->enemies);
    rows[1] = stat_row_of_count(ICON_GEM, "Items", t->items);
    rows[2] = stat_row_of_count(ICON_EYE, "Secrets", t->secrets);
    rows[3] = (stat_row){ICON_HOURGLASS, TEXT_COLOR, .name = "Time"};
    level_stats_format_time(rows[3].value, t->ticks);
}

// It is `width` wide, unless long numbers or a long title need more.
static stats_text stats_measure(const tally *t, int32_t width) {
    stats_text text = {0};
    level_stats_rows(t, text.rows);
    for (size_t i = 0; i < LEVEL_STAT_ROWS; i++) {
        const int32_t row_width = stat_row_width(&text.rows[i]);
        width = MAX(width, row_width);
    }
    text.title = paragraph_wrap(span_of(t->title), width);
    if (text.title.lines > 2 || text.title.splits_word) {
        text.title = paragraph_wrap(span_of(t->title), MAX(width, LONG_TITLE_WIDTH));
    }
    text.width = MAX(width, text.title.width);
    text.height = paragraph_height(&text.title, FONT_LINE) - (FONT_LINE - FONT_HEIGHT) +
                  STAT_RULE_HEIGHT + LEVEL_STAT_ROWS * STAT_ROW_HEIGHT;
    return text;
}

static void draw_stats(const clipped_canvas *target, rect area, int32_t dot, const stats_text *t) {
    area.y = paragraph_draw_centered(target, area.x + area.width / 2, area.y, &t->title,
                                     text_style_of(dot, TEXT_COLOR));
    area.y -= (FONT_LINE - FONT_HEIGHT) * dot;
    stat_rule_draw(target, area, dot);
    area.y += STAT_RULE_HEIGHT * dot;
    for (size_t i = 0; i < LEVEL_STAT_ROWS; i++, area.y += STAT_ROW_HEIGHT * dot) {
        stat_row_draw(target, area, dot, &t->rows[i]);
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
        if (hud_context_covers_at_most(ctx, box, 1) && layout_find(ctx->layout, &box, margin) &&
            box.x == ctx->frame.x + margin) {
            layout_claim(ctx->layout, box);
            box.x -= fraction_of(margin + box.width, away);
            paint_box(ctx->target, box, dot);
            draw_stats(ctx->target, rect_inset(box, PADDING * dot), dot, &text);
            return;
        }
    }
}
