#include "render/hud/captions.h"

#include "render/hud/phrase.h"
#include "render/overlay/key_color.h"
#include "render/overlay/lettering.h"

enum { NEWS_TICKS = 2 * CUB_TICKS_PER_SECOND + FADE_TICKS, POP_TICKS = 6 };
enum { MOST_LINES = 5, RIBBON_COLOR = 0x0B0F17 };
// In dots.
enum { SIDE_MARGIN = 6, LONGEST_LINE = 300, RIBBON_HEIGHT = 12, RIBBON_TOP = 2, RIBBON_END = 4 };
enum { WARNING_COLOR = 0xFF8A70, SECRET_COLOR = 0xD2B0FF, DEATH_COLOR = 0xF04A3C };

static int32_t room_of(const visor *s) {
    return s->frame.width - 2 * SIDE_MARGIN * s->letter;
}

// Centred and wrapped, each line on a dark ribbon. Returns the y beneath them.
static int32_t draw_lines(const visor *s, int32_t y, span words, int32_t most, uint32_t color,
                          float opacity) {
    const int32_t room = MIN(room_of(s), LONGEST_LINE * s->letter);
    for (int32_t row = 1; row <= most && words.length > 0; row++, y += RIBBON_HEIGHT * s->letter) {
        const span line = row < most ? lettering_take_line(&words, room, s->letter) : words;
        const int32_t whole = lettering_width(line, s->letter);
        const int32_t x = visor_middle(s) - MIN(whole, room) / 2;
        const rect ribbon = {x - RIBBON_END * s->letter, y,
                             MIN(whole, room) + 2 * RIBBON_END * s->letter,
                             RIBBON_HEIGHT * s->letter};
        paint_fill(s->easel, ribbon, faded(RIBBON_COLOR, 0.7F * opacity));
        lettering_draw_within(s->easel, x, y + RIBBON_TOP * s->letter, line, room,
                              pen_of(s->letter, faded(color, opacity)));
    }
    return y;
}

// One line, `times` the size of the rest if there is room.
static int32_t draw_headline(const visor *s, int32_t y, span words, int32_t times, texel color) {
    const int32_t room = room_of(s);
    const int32_t width = lettering_width(words, 1);
    const int32_t fitting = room / MAX(width, 1);
    const pen p = {
        .scale = CLAMP(fitting, s->letter, times * s->letter), .color = color, .is_edged = true};
    lettering_draw_within(s->easel, visor_middle(s) - MIN(width * p.scale, room) / 2, y, words,
                          room, p);
    return y + FONT_LINE * p.scale;
}

int32_t captions_draw_level(const visor *s) {
    const cub_scene *scene = s->view->scene;
    const float age = visor_age(s, s->hud->progress_age);
    const float opacity = ease(age, OPENING_TICKS, OPENING_TICKS - FADE_TICKS);
    int32_t y = s->frame.y + s->frame.height / 16;
    if (opacity == 0 || s->hud->progress != PROGRESS_PLAYING) {
        return y;
    }
    phrase number = {0};
    phrase_add(&number, "LEVEL ");
    phrase_add_number(&number, s->hud->level);
    y = draw_headline(s, y, phrase_span(&number), 1, faded(INK_ACCENT, opacity));
    y = draw_headline(s, y, span_of(scene->title ? scene->title : ""), 2,
                      faded(INK_PLAIN, opacity));
    return draw_lines(s, y, span_of(scene->hint ? scene->hint : ""), MOST_LINES, INK_PLAIN,
                      opacity);
}

static void add_amount(phrase *p, uint32_t amount, const char *of) {
    if (amount > 0) {
        phrase_add(p, p->length > 0 ? ", +" : "+");
        phrase_add_number(p, amount);
        phrase_add(p, of);
    }
}

static void add_goods(phrase *p, const goods *g) {
    phrase_add_label(p, &g->weapon);
    if (g->key.letters[0]) {
        phrase_add(p, p->length > 0 ? ", " : "");
        phrase_add_label(p, &g->key);
        phrase_add(p, " key");
    }
    add_amount(p, g->health, " health");
    add_amount(p, g->armour, " armour");
    add_amount(p, g->ammo, " ammunition");
    add_amount(p, g->score, g->score == 1 ? " point" : " points");
}

// Returns the colour to say it in.
static uint32_t add_news(phrase *p, const hud *h) {
    switch (h->news) {
    case NEWS_TAKEN:
        add_goods(p, &h->news_tile->goods);
        return INK_ACCENT;
    case NEWS_LOCKED:
        phrase_add(p, "You need the ");
        phrase_add_label(p, &h->news_tile->goods.key);
        phrase_add(p, " key");
        return paint_paler(key_color(&h->news_tile->goods.key), 96);
    case NEWS_SECRET:
        phrase_add(p, "You found a secret");
        return SECRET_COLOR;
    case NEWS_NO_AMMO:
        phrase_add(p, "Out of ammunition");
        return WARNING_COLOR;
    default:
        return INK_PLAIN;
    }
}

// Just under the crosshair, where the eye already is.
void captions_draw_news(const visor *s) {
    const float age = visor_age(s, s->hud->news_age);
    if (age >= NEWS_TICKS) {
        return;
    }
    phrase news = {0};
    const uint32_t color = add_news(&news, s->hud);
    const int32_t y =
        s->frame.y + s->frame.height * 9 / 16 + part_of(4 * s->letter, ease(age, POP_TICKS, 0));
    draw_lines(s, y, phrase_span(&news), 2, color, ease(age, NEWS_TICKS, NEWS_TICKS - FADE_TICKS));
}

void captions_draw_death(const visor *s) {
    const float age = visor_age(s, s->hud->progress_age);
    const int32_t y = draw_headline(s, s->frame.y + s->frame.height * 3 / 8, span_of("You died"), 3,
                                    faded(DEATH_COLOR, ease(age, 0, FADE_TICKS)));
    const float ready = ease(age, RESTART_TICKS - 1, RESTART_TICKS + POP_TICKS);
    draw_lines(s, y + 4 * s->letter, span_of("Press use or fire to try again"), 2, INK_PLAIN,
               ready);
}
