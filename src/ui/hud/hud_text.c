#include "ui/hud/hud_text.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/message_text.h"

enum { MESSAGE_TICKS = 2 * CUB_TICKS_PER_SECOND + FADE_TICKS, POP_TICKS = 6 };
enum { DEATH_COLOR = 0xF04A3C };
enum { HEADLINE_SCALE = 3 }; // times the size of other text
// In dots.
enum { MARGIN = 1, LONGEST_LINE = 300, BACKDROP_TOP = 2, POP_HEIGHT = 4, HEADLINE_GAP = 4 };

static int32_t room_in(int32_t width, int32_t scale) {
    return MIN(width / scale - 2 * BACKDROP_END, LONGEST_LINE);
}

paragraph caption_wrap(span words, int32_t width, int32_t scale) {
    return paragraph_wrap(words, room_in(width, scale));
}

bool caption_may_fit(span words, int32_t width, int32_t height) {
    for (; height >= BACKDROP_HEIGHT && words.length > 0; height -= BACKDROP_HEIGHT) {
        paragraph_take_line(&words, room_in(width, 1));
    }
    return words.length == 0;
}

void caption_draw(const clipped_canvas *target, int32_t middle, int32_t y, const paragraph *p,
                  int32_t scale, uint32_t color, float opacity) {
    const int32_t line_height = paragraph_line_height(p, BACKDROP_HEIGHT) * scale;
    for (span rest = p->text; rest.length > 0; y += line_height) {
        const wrapped_line line = paragraph_take_line(&rest, p->max_width);
        const int32_t width = line.box.width * scale;
        const int32_t x = middle - width / 2;
        paint_fill(
            target,
            (rect){x - BACKDROP_END * scale, y, width + 2 * BACKDROP_END * scale, line_height},
            with_opacity(BACKDROP_COLOR, 0.7F * opacity));
        text_line_draw(target, x, y + (BACKDROP_TOP + p->rise) * scale, line.text,
                       text_style_of(scale, with_opacity(color, opacity)));
    }
}

// Draws a caption as near to `y` as is free. `pop`, from 0 to 1, moves it down to animate it.
static void place_caption(const hud_context *ctx, int32_t y, float pop, span words, uint32_t color,
                          float opacity) {
    for (int32_t scale = ctx->text_scale; scale > 0 && words.length > 0; scale--) {
        const paragraph p = caption_wrap(words, ctx->frame.width - 2 * MARGIN * scale, scale);
        const int32_t height = paragraph_height(&p, BACKDROP_HEIGHT) * scale;
        const int32_t width = (p.width + 2 * BACKDROP_END) * scale;
        rect r = {hud_context_middle(ctx) - width / 2, y, width, height + POP_HEIGHT * scale};
        if (paragraph_is_legible(&p) && height <= ctx->frame.height * 3 / 10 &&
            layout_place(ctx->layout, &r, MARGIN * scale)) {
            caption_draw(ctx->target, r.x + width / 2, r.y + fraction_of(POP_HEIGHT * scale, pop),
                         &p, scale, color, opacity);
            return;
        }
    }
}

// One large line. Returns the y for a caption beneath it.
static int32_t place_headline(const hud_context *ctx, span words, texel color) {
    const int32_t y = ctx->frame.y + ctx->frame.height * 3 / 8;
    const int32_t width = text_line_width(words, 1);
    const int32_t fitting =
        MIN(ctx->frame.width / (width + 2), ctx->frame.height / 4 / FONT_HEIGHT);
    const int32_t scale =
        MIN(fitting, ctx->is_small ? ctx->text_scale : HEADLINE_SCALE * ctx->text_scale);
    const rect letters = {hud_context_middle(ctx) - width * scale / 2, y, width * scale,
                          FONT_HEIGHT * scale};
    rect outlined = rect_inset(letters, -scale);
    if (scale == 0 || !layout_place(ctx->layout, &outlined, 0)) {
        return y;
    }
    const rect r = rect_inset(outlined, scale);
    text_line_draw(ctx->target, r.x, r.y, words, (text_style){scale, color, .has_outline = true});
    return r.y + FONT_LINE * scale + HEADLINE_GAP * ctx->text_scale;
}

bool captions_have_message(const hud_context *ctx) {
    return ctx->hud->message != MESSAGE_NONE &&
           hud_context_age(ctx, ctx->hud->message_age) < MESSAGE_TICKS;
}

// Just under the crosshair, where the player is looking.
void captions_draw_message(const hud_context *ctx) {
    if (!captions_have_message(ctx)) {
        return;
    }
    const float age = hud_context_age(ctx, ctx->hud->message_age);
    const message_text message = message_describe(ctx->hud);
    place_caption(ctx, ctx->frame.y + ctx->frame.height * 9 / 16, smoothstep(age, POP_TICKS, 0),
                  span_of(message.text), message.color,
                  smoothstep(age, MESSAGE_TICKS, MESSAGE_TICKS - FADE_TICKS));
}

void captions_draw_death(const hud_context *ctx) {
    const float age = hud_context_age(ctx, ctx->hud->progress_age);
    const int32_t y = place_headline(ctx, span_of("You died"),
                                     with_opacity(DEATH_COLOR, smoothstep(age, 0, FADE_TICKS)));
    const float ready = smoothstep(age, RESTART_TICKS - 1, RESTART_TICKS + POP_TICKS);
    const char *advice = ctx->is_small ? "Fire to retry" : "Press use or fire to try again";
    place_caption(ctx, y, 0, span_of(advice), TEXT_COLOR, ready);
}

void captions_draw_victory(const hud_context *ctx) {
    char score[sizeof "Score 4294967295"];
    snprintf(score, sizeof score, "Score %" PRIu32, ctx->hud->inventory->score);
    const int32_t y = place_headline(ctx, span_of("Victory"), ACCENT_COLOR);
    place_caption(ctx, y, 0, span_of(score), TEXT_COLOR, 1);
}
