#include "ui/hud/words.h"

#include "ui/hud/hud_text.h"

enum { WORDS_COLOR = 0xFFF1CF, FADE_IN_TICKS = 6 };
enum { MARGIN = 2, PADDING = 3, LONGEST_LINE = 260 }; // in dots

typedef struct words_box {
    paragraph words;
    int32_t scale;
    rect area;
} words_box;

// Centred in the frame, below the middle, where it hides least of what is being read.
static words_box box_at_scale(const hud_context *ctx, int32_t scale) {
    const rect f = ctx->frame;
    const int32_t room = f.width / scale - 2 * (MARGIN + PADDING);
    const paragraph p = paragraph_wrap(span_of(ctx->hud->words), CLAMP(room, 1, LONGEST_LINE));
    rect area = rect_centered(f, (p.width + 2 * PADDING) * scale,
                              (paragraph_height(&p, FONT_LINE) + 2 * PADDING) * scale);
    area.y = MAX(f.y + MIN(f.height * 11 / 16, f.height - area.height), f.y);
    return (words_box){p, scale, area};
}

// The largest that is clear of the rest of the HUD, or else the smallest, on top of it.
static words_box place_box(const hud_context *ctx) {
    for (int32_t scale = ctx->text_scale; scale > 0; scale--) {
        words_box box = box_at_scale(ctx, scale);
        const bool is_low = scale == 1 || box.area.height <= ctx->frame.height / 3;
        if (paragraph_is_legible(&box.words) && is_low &&
            layout_place(ctx->layout, &box.area, MARGIN * scale)) {
            return box;
        }
    }
    words_box box = box_at_scale(ctx, 1);
    box.area = rect_overlap(box.area, ctx->frame);
    layout_claim(ctx->layout, box.area);
    return box;
}

// If the box cannot hold every line, they take turns. `elapsed` is from 0 to 1.
static paragraph current_page(const words_box *box, float elapsed) {
    paragraph page = box->words;
    const int32_t room = box->area.height / box->scale - 2 * PADDING;
    const int32_t page_lines = MAX(room / paragraph_line_height(&page, FONT_LINE), 1);
    const int32_t pages = (page.lines + page_lines - 1) / page_lines;
    span rest = page.text;
    for (int32_t i = MIN(fraction_of(pages, elapsed), pages - 1) * page_lines; i > 0; i--) {
        paragraph_take_line(&rest, page.max_width);
    }
    const char *start = rest.start;
    for (int32_t i = 0; i < page_lines && rest.length > 0; i++) {
        paragraph_take_line(&rest, page.max_width);
    }
    page.text = span_between(start, rest.start);
    return page;
}

void words_draw(const hud_context *ctx) {
    if (!ctx->hud->words || !*ctx->hud->words) {
        return;
    }
    const float duration = (float)words_ticks(ctx->hud->words);
    const float age = hud_context_age(ctx, ctx->hud->words_age);
    const float opacity =
        MIN(smoothstep(age, -1, FADE_IN_TICKS), smoothstep(age, duration, duration - FADE_TICKS));
    const words_box box = place_box(ctx);
    const paragraph page = current_page(&box, age / duration);
    paint_fill(ctx->target, box.area, with_opacity(BACKDROP_COLOR, 0.85F * opacity));
    paragraph_draw_centered(ctx->target, box.area.x + box.area.width / 2,
                            box.area.y + (PADDING + 1) * box.scale, &page,
                            text_style_of(box.scale, with_opacity(WORDS_COLOR, opacity)));
}
