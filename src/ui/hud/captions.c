#include "ui/hud/captions.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/message.h"

enum { MESSAGE_TICKS = 2 * CUB_TICKS_PER_SECOND + FADE_TICKS, POP_TICKS = 6 };
enum { RIBBON_COLOR = 0x0B0F17, DEATH_COLOR = 0xF04A3C };
enum { HEADLINE_TIMES = 3 }; // the size of other letters
// In dots.
enum { MARGIN = 1, LONGEST_LINE = 300, RIBBON_TOP = 2, POP_HEIGHT = 4, HEADLINE_GAP = 4 };

paragraph caption_wrap(span words, int32_t width, int32_t scale) {
    return paragraph_wrap(words, MIN(width / scale - 2 * RIBBON_END, LONGEST_LINE));
}

void caption_draw(const clipped_canvas *e, int32_t middle, int32_t y, const paragraph *p,
                  int32_t scale, uint32_t color, float opacity) {
    const int32_t pitch = paragraph_pitch(p, RIBBON_HEIGHT) * scale;
    for (span rest = p->text; rest.length > 0; y += pitch) {
        const span line = paragraph_take_line(&rest, p->room);
        const int32_t width = lettering_width(line, scale);
        const int32_t x = middle - width / 2;
        paint_fill(e, (rect){x - RIBBON_END * scale, y, width + 2 * RIBBON_END * scale, pitch},
                   faded(RIBBON_COLOR, 0.7F * opacity));
        lettering_draw(e, x, y + (RIBBON_TOP + p->rise) * scale, line,
                       pen_of(scale, faded(color, opacity)));
    }
}

// Draws a caption as near to `y` as is free. It starts `pop`, from 0 to 1, lower than it ends.
static void place_caption(const hud_context *s, int32_t y, float pop, span words, uint32_t color,
                          float opacity) {
    for (int32_t scale = s->letter; scale > 0 && words.length > 0; scale--) {
        const paragraph p = caption_wrap(words, s->frame.width - 2 * MARGIN * scale, scale);
        const int32_t height = paragraph_height(&p, RIBBON_HEIGHT) * scale;
        const int32_t width = (p.width + 2 * RIBBON_END) * scale;
        rect r = {hud_context_middle(s) - width / 2, y, width, height + POP_HEIGHT * scale};
        if (paragraph_is_legible(&p) && height <= s->frame.height * 3 / 10 &&
            layout_place(s->layout, &r, MARGIN * scale)) {
            caption_draw(s->clipped_canvas, r.x + width / 2, r.y + part_of(POP_HEIGHT * scale, pop),
                         &p, scale, color, opacity);
            return;
        }
    }
}

// One large line. Returns the y for a caption beneath it.
static int32_t place_headline(const hud_context *s, span words, texel color) {
    const int32_t y = s->frame.y + s->frame.height * 3 / 8;
    const int32_t width = lettering_width(words, 1);
    const int32_t fitting = MIN(s->frame.width / (width + 2), s->frame.height / 4 / FONT_HEIGHT);
    const int32_t scale = MIN(fitting, s->is_small ? s->letter : HEADLINE_TIMES * s->letter);
    const rect letters = {hud_context_middle(s) - width * scale / 2, y, width * scale,
                          FONT_HEIGHT * scale};
    rect edged = rect_inset(letters, -scale);
    if (scale == 0 || !layout_place(s->layout, &edged, 0)) {
        return y;
    }
    const rect r = rect_inset(edged, scale);
    lettering_draw(s->clipped_canvas, r.x, r.y, words, (pen){scale, color, .is_edged = true});
    return r.y + FONT_LINE * scale + HEADLINE_GAP * s->letter;
}

bool captions_have_message(const hud_context *s) {
    return s->hud->message != MESSAGE_NONE &&
           hud_context_age(s, s->hud->message_age) < MESSAGE_TICKS;
}

// Just under the crosshair, where the eye already is.
void captions_draw_message(const hud_context *s) {
    if (!captions_have_message(s)) {
        return;
    }
    const float age = hud_context_age(s, s->hud->message_age);
    const message_text message = message_describe(s->hud);
    place_caption(s, s->frame.y + s->frame.height * 9 / 16, ease(age, POP_TICKS, 0),
                  span_of(message.text), message.color,
                  ease(age, MESSAGE_TICKS, MESSAGE_TICKS - FADE_TICKS));
}

void captions_draw_death(const hud_context *s) {
    const float age = hud_context_age(s, s->hud->progress_age);
    const int32_t y =
        place_headline(s, span_of("You died"), faded(DEATH_COLOR, ease(age, 0, FADE_TICKS)));
    const float ready = ease(age, RESTART_TICKS - 1, RESTART_TICKS + POP_TICKS);
    const char *advice = s->is_small ? "Fire to retry" : "Press use or fire to try again";
    place_caption(s, y, 0, span_of(advice), INK_PLAIN, ready);
}

void captions_draw_victory(const hud_context *s) {
    char score[sizeof "Score 4294967295"];
    snprintf(score, sizeof score, "Score %" PRIu32, s->hud->inventory->score);
    const int32_t y = place_headline(s, span_of("Victory"), INK_ACCENT);
    place_caption(s, y, 0, span_of(score), INK_PLAIN, 1);
}
