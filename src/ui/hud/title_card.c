#include "ui/hud/title_card.h"

#include "ui/hud/hud_text.h"
#include "ui/overlay/minimap.h"
#include "ui/overlay/text_boxes.h"

enum { SMALL_MARGIN = 2 }; // pixels
enum { TALL_FRAME = 400 }; // from this height on, the smallest letters may take half of it

#define LEVEL_PREFIX "LEVEL "
enum { LEVEL_NAME_ROOM = sizeof LEVEL_PREFIX "4294967295" };

typedef struct card_text {
    span number, title, hint;
} card_text;

typedef struct card {
    paragraph number, title, hint;
    int32_t scale, title_scale;
    int32_t width, height; // in pixels
} card;

// It keeps clear of the status and the minimap, which may be drawn later. A small frame cannot
// spare that room.
static rect card_area(const hud_context *ctx) {
    const rect f = ctx->frame;
    if (ctx->is_small) {
        return (rect){f.x + SMALL_MARGIN, f.y + MAX(f.height / 16, SMALL_MARGIN),
                      f.width - 2 * SMALL_MARGIN, f.height * 7 / 24};
    }
    const int32_t gap = 2 * ctx->text_scale;
    const rect map = minimap_box(f);
    if (f.height > f.width) {
        return (rect){f.x + gap, map.y + map.height + gap, f.width - 2 * gap, f.height / 3};
    }
    const rect status = text_boxes_status_area(f);
    const int32_t side = f.x + f.width - map.x + gap;
    return (rect){f.x + side, MAX(f.y + f.height / 16, status.y + status.height + gap),
                  f.width - 2 * side, f.height / 3};
}

static card card_measure(const card_text *text, int32_t width, int32_t scale, int32_t title_scale) {
    card c = {.number = paragraph_wrap(text->number, width / scale),
              .title = paragraph_wrap(text->title, width / title_scale),
              .hint = caption_wrap(text->hint, width, scale),
              .scale = scale,
              .title_scale = title_scale};
    c.width = MAX(c.number.width, c.hint.width + 2 * BACKDROP_END) * scale;
    c.width = MAX(c.width, (c.title.width + 2) * title_scale); // with its edge
    c.height = paragraph_height(&c.number, FONT_LINE) * scale +
               paragraph_height(&c.title, FONT_LINE) * title_scale +
               paragraph_height(&c.hint, BACKDROP_HEIGHT) * scale;
    return c;
}

static int32_t most_height(const hud_context *ctx, rect area, int32_t scale) {
    const bool may_be_tall = scale == 1 && !ctx->is_small && ctx->frame.height >= TALL_FRAME;
    return may_be_tall ? ctx->frame.height / 2 : area.height;
}

// The title is up to twice the size of the rest, if it then stays on one line.
static bool card_fit(const hud_context *ctx, const card_text *text, rect area, card *c) {
    const int32_t title_width = text_line_width(text->title, 1);
    for (int32_t scale = ctx->text_scale; scale > 0; scale--) {
        const int32_t height = most_height(ctx, area, scale);
        const int32_t largest = ctx->is_small ? scale : 2 * scale;
        const int32_t fitting = area.width / MAX(title_width, 1);
        for (int32_t title_scale = CLAMP(fitting, scale, largest); title_scale >= scale;
             title_scale--) {
            *c = card_measure(text, area.width, scale, title_scale);
            if (c->height <= height && c->number.lines <= 1 && paragraph_is_legible(&c->number) &&
                paragraph_is_legible(&c->title) && paragraph_is_legible(&c->hint)) {
                return true;
            }
        }
    }
    return false;
}

// A hint is long to measure, so one that is too tall by itself is not tried in each choice.
static span hint_to_try(const hud_context *ctx, rect area) {
    const span hint = span_of(ctx->view->scene->hint ? ctx->view->scene->hint : "");
    return caption_may_fit(hint, area.width, most_height(ctx, area, 1)) ? hint : span_of("");
}

static void card_draw(const hud_context *ctx, const card *c, int32_t y, float opacity) {
    const int32_t middle = hud_context_middle(ctx);
    layout_claim(ctx->layout, (rect){middle - c->width / 2, y, c->width, c->height});
    y = paragraph_draw_centered(
        ctx->target, middle, y, &c->number,
        (text_style){c->scale, with_opacity(ACCENT_COLOR, opacity), .has_outline = true});
    y = paragraph_draw_centered(
        ctx->target, middle, y, &c->title,
        (text_style){c->title_scale, with_opacity(TEXT_COLOR, opacity), .has_outline = true});
    caption_draw(ctx->target, middle, y, &c->hint, c->scale, TEXT_COLOR, opacity);
}

// In a small frame, snprintf would take a twentieth of the HUD's time.
static span level_name(char room[LEVEL_NAME_ROOM], uint32_t level) {
    char *start = room + LEVEL_NAME_ROOM;
    do {
        *--start = (char)('0' + level % 10);
        level /= 10;
    } while (level > 0);
    for (size_t i = strlen(LEVEL_PREFIX); i > 0; i--) {
        *--start = LEVEL_PREFIX[i - 1];
    }
    return span_between(start, room + LEVEL_NAME_ROOM);
}

int32_t title_card_draw(const hud_context *ctx) {
    const float age = hud_context_age(ctx, ctx->hud->progress_age);
    const float opacity = smoothstep(age, TITLE_TICKS, TITLE_TICKS - FADE_TICKS);
    const rect area = card_area(ctx);
    // A small frame shows one caption at a time.
    if (opacity == 0 || ctx->hud->progress != PROGRESS_PLAYING ||
        (ctx->is_small && captions_have_message(ctx))) {
        return area.y;
    }
    char level[LEVEL_NAME_ROOM];
    const cub_scene *scene = ctx->view->scene;
    const span none = span_of("");
    const span number = level_name(level, ctx->hud->level);
    const span title = scene->title ? span_of(scene->title) : none;
    const span hint = hint_to_try(ctx, area);
    const card_text choices[] = {{number, title, hint}, {none, title, hint},  {number, title, none},
                                 {none, title, none},   {number, none, hint}, {number, none, none}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        card c;
        if (card_fit(ctx, &choices[i], area, &c)) {
            card_draw(ctx, &c, area.y, opacity);
            return area.y + c.height;
        }
    }
    return area.y;
}
