#include "ui/hud/gauges.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/draw/blit.h"
#include "ui/draw/door_key_color.h"
#include "ui/text/text_line.h"

// In dots.
enum {
    MARGIN = 3,
    GAP = 2,
    PADDING = 3,
    BOX_HEIGHT = ICON_SIDE + 2 * PADDING,
    ROW_HEIGHT = BOX_HEIGHT + GAP,
    ONE_ROW_WIDTH = 300, // a narrower frame stacks the gauges, to leave the weapon room
    MIN_WIDTH = 160,
};

enum { HEIGHT_PARTS = 6 }; // the gauges take no more than one of these

enum { PLAIN_COLOR = 0xD2C8B4, EMPTY_COLOR = 0x565E70, ALARM_COLOR = 0xFF3828 };
enum { LOW_HEALTH = FULL_HEALTH / 4, LOW_SHOTS = 3, PULSE_TICKS = 40 };

static bool is_stacked(rect frame, int32_t dot) {
    return frame.width < ONE_ROW_WIDTH * dot;
}

// In pixels, from the bottom of the frame, without the keys.
static int32_t height_in(rect frame, int32_t dot) {
    return (MARGIN + BOX_HEIGHT + (is_stacked(frame, dot) ? ROW_HEIGHT : 0)) * dot;
}

bool gauges_fit(rect frame, int32_t dot) {
    return frame.width >= MIN_WIDTH * dot && HEIGHT_PARTS * height_in(frame, dot) <= frame.height;
}

// It has room for three digits at least, so that it keeps still as they change.
static int32_t width_of(const hud_context *ctx, gauge g) {
    return (2 * PADDING + ICON_SIDE + GAP + digits_width(MAX(g.value, 999))) * ctx->dot;
}

static void draw_gauge(const hud_context *ctx, int32_t x, int32_t y, gauge g) {
    const rect box = {x, y, width_of(ctx, g), BOX_HEIGHT * ctx->dot};
    const rect in = rect_inset(box, ctx->dot);
    const rect area = rect_inset(box, PADDING * ctx->dot);
    paint_box(ctx->target, box, ctx->dot);
    if (g.color == ALARM_COLOR && g.icon == ICON_HEART) {
        const float beat = hud_context_age(ctx, (uint32_t)(ctx->view->tick % PULSE_TICKS));
        paint_fill(ctx->target, box,
                   with_opacity(ALARM_COLOR, 0.2F + 0.3F * smoothstep(beat, PULSE_TICKS, 0)));
        g.color = 0xFFD8C8;
    }
    if (g.full > 0) {
        const int32_t filled = in.width * (int32_t)MIN(g.value, g.full) / (int32_t)g.full;
        paint_fill(ctx->target, (rect){in.x, in.y + in.height, filled, ctx->dot},
                   icon_color(g.icon));
    }
    icon_draw(ctx->target, area.x, area.y, ctx->dot, g.icon, icon_color(g.icon));
    digits_draw(ctx->target, area.x + area.width - digits_width(g.value) * ctx->dot, area.y,
                ctx->dot, g.value, g.color);
}

static const texture *picture_of_key(const cub_scene *scene, const label *name) {
    for (const tile *t = scene->tiles; t < scene->tiles + TILE_COUNT; t++) {
        if (t->kind == TILE_ITEM && t->picture.frames && label_equals(&t->item.gives.key, name)) {
            return t->picture.frames[0];
        }
    }
    return NULL;
}

static void draw_key(const hud_context *ctx, rect box, const label *name) {
    const texture *picture = picture_of_key(ctx->view->scene, name);
    paint_box(ctx->target, box, ctx->dot);
    if (picture) {
        blit_trimmed(ctx->target, rect_inset(box, 2 * ctx->dot), picture);
    } else {
        icon_draw(ctx->target, box.x + PADDING * ctx->dot, box.y + PADDING * ctx->dot, ctx->dot,
                  ICON_KEY, door_key_color(name));
    }
}

// Such as "+12". Returns its width.
static int32_t draw_key_count(const hud_context *ctx, int32_t x, int32_t y, uint32_t count) {
    char more[sizeof "+4294967295"];
    snprintf(more, sizeof more, "+%" PRIu32, count);
    const int32_t width = text_line_width(span_of(more), ctx->dot);
    const rect box = {x, y, width + 2 * (PADDING + 1) * ctx->dot, BOX_HEIGHT * ctx->dot};
    const rect words = rect_centered(box, width, FONT_CAPITAL * ctx->dot);
    paint_box(ctx->target, box, ctx->dot);
    text_line_draw(ctx->target, words.x, words.y, span_of(more),
                   text_style_of(ctx->dot, icon_color(ICON_KEY)));
    return box.width;
}

// The latest keys, as many as fit in two fifths of the frame, and then a count of the others.
static void draw_keys(const hud_context *ctx, int32_t x, int32_t y) {
    const label_set *keys = &ctx->hud->inventory->keys;
    const uint32_t slots = (uint32_t)(ctx->frame.width * 2 / 5 / (ROW_HEIGHT * ctx->dot));
    const uint32_t hidden = keys->count > slots ? keys->count - (slots - 1) : 0;
    rect row = {x, y, 0, BOX_HEIGHT * ctx->dot};
    for (uint32_t i = hidden; i < keys->count; i++, row.width += ROW_HEIGHT * ctx->dot) {
        draw_key(ctx, (rect){x + row.width, y, row.height, row.height}, &keys->items[i]);
    }
    if (hidden > 0) {
        row.width += draw_key_count(ctx, x + row.width, y, hidden);
    }
    if (keys->count > 0) {
        layout_claim(ctx->layout, row);
    }
}

static uint32_t ammo_color(const hud *h) {
    const uint32_t cost = h->weapon ? h->weapon->item.weapon.cost : 0;
    if (cost == 0) {
        return h->inventory->ammo > 0 ? PLAIN_COLOR : EMPTY_COLOR;
    }
    return h->inventory->ammo / cost <= LOW_SHOTS ? ALARM_COLOR : PLAIN_COLOR;
}

gauge_set gauges_of(const hud *h) {
    const inventory *has = h->inventory;
    return (gauge_set){
        .health = {ICON_HEART, has->health, has->health <= LOW_HEALTH ? ALARM_COLOR : PLAIN_COLOR,
                   FULL_HEALTH},
        .armour = {ICON_SHIELD, has->armour, has->armour > 0 ? PLAIN_COLOR : EMPTY_COLOR,
                   FULL_HEALTH},
        .ammo = {ICON_AMMO, has->ammo, ammo_color(h), 0},
        .score = {ICON_COIN, has->score, icon_color(ICON_COIN), 0},
        .shows_ammo = h->weapon || !label_is_set(&has->wielded),
    };
}

void gauges_draw(const hud_context *ctx, const gauge_set *g) {
    const int32_t left = ctx->frame.x + MARGIN * ctx->dot;
    const int32_t right = ctx->frame.x + ctx->frame.width - MARGIN * ctx->dot;
    const int32_t lower = hud_context_bottom(ctx) - (MARGIN + BOX_HEIGHT) * ctx->dot;
    const int32_t upper = hud_context_bottom(ctx) - height_in(ctx->frame, ctx->dot);
    const int32_t inwards = upper < lower ? 0 : width_of(ctx, g->health) + GAP * ctx->dot;
    draw_gauge(ctx, left, lower, g->health);
    draw_gauge(ctx, left + inwards, upper, g->armour);
    if (g->shows_ammo) {
        draw_gauge(ctx, right - width_of(ctx, g->ammo), lower, g->ammo);
        draw_gauge(ctx, right - inwards - width_of(ctx, g->score), upper, g->score);
    } else {
        draw_gauge(ctx, right - width_of(ctx, g->score), lower, g->score);
    }
    layout_claim(ctx->layout,
                 (rect){ctx->frame.x, upper, ctx->frame.width, hud_context_bottom(ctx) - upper});
    draw_keys(ctx, left, upper - ROW_HEIGHT * ctx->dot);
}

void gauges_draw_health(const hud_context *ctx, const gauge_set *g) {
    const int32_t top = hud_context_bottom(ctx) - (MARGIN + BOX_HEIGHT) * ctx->dot;
    draw_gauge(ctx, ctx->frame.x, top, g->health);
    layout_claim(ctx->layout,
                 (rect){ctx->frame.x, top, width_of(ctx, g->health), BOX_HEIGHT * ctx->dot});
}
