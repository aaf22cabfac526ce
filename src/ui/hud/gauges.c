#include "ui/hud/gauges.h"

#include <inttypes.h>
#include <stdio.h>

#include "ui/hud/blit.h"
#include "ui/overlay/key_color.h"
#include "ui/overlay/lettering.h"

// In dots.
enum {
    MARGIN = 3,
    GAP = 2,
    PADDING = 3,
    PLATE_HEIGHT = EMBLEM_SIDE + 2 * PADDING,
    ROW_HEIGHT = PLATE_HEIGHT + GAP,
    ONE_ROW_WIDTH = 300, // a narrower frame stacks the gauges, to leave the weapon room
    LEAST_WIDTH = 160,
};

enum { HEIGHT_PARTS = 6 }; // the gauges take no more than one of these

enum { PLAIN_COLOR = 0xD2C8B4, EMPTY_COLOR = 0x565E70, ALARM_COLOR = 0xFF3828 };
enum { LOW_HEALTH = FULL_HEALTH / 4, LOW_SHOTS = 3, PULSE_TICKS = 40 };

static bool is_stacked(rect frame, int32_t dot) {
    return frame.width < ONE_ROW_WIDTH * dot;
}

// In pixels, from the bottom of the frame, without the keys.
static int32_t height_in(rect frame, int32_t dot) {
    return (MARGIN + PLATE_HEIGHT + (is_stacked(frame, dot) ? ROW_HEIGHT : 0)) * dot;
}

bool gauges_fit(rect frame, int32_t dot) {
    return frame.width >= LEAST_WIDTH * dot && HEIGHT_PARTS * height_in(frame, dot) <= frame.height;
}

// It has room for three digits at least, so that it keeps still as they change.
static int32_t width_of(const hud_context *s, gauge g) {
    return (2 * PADDING + EMBLEM_SIDE + GAP + emblem_number_width(MAX(g.value, 999))) * s->dot;
}

static void draw_gauge(const hud_context *s, int32_t x, int32_t y, gauge g) {
    const rect plate = {x, y, width_of(s, g), PLATE_HEIGHT * s->dot};
    const rect in = rect_inset(plate, s->dot);
    const rect room = rect_inset(plate, PADDING * s->dot);
    paint_plate(s->clipped_canvas, plate, s->dot);
    if (g.color == ALARM_COLOR && g.icon == ICON_HEART) {
        const float beat = hud_context_age(s, (uint32_t)(s->view->tick % PULSE_TICKS));
        paint_fill(s->clipped_canvas, plate,
                   faded(ALARM_COLOR, 0.2F + 0.3F * ease(beat, PULSE_TICKS, 0)));
        g.color = 0xFFD8C8;
    }
    if (g.full > 0) {
        const int32_t filled = in.width * (int32_t)MIN(g.value, g.full) / (int32_t)g.full;
        paint_fill(s->clipped_canvas, (rect){in.x, in.y + in.height, filled, s->dot},
                   emblem_color(g.icon));
    }
    emblem_draw_icon(s->clipped_canvas, room.x, room.y, s->dot, g.icon, emblem_color(g.icon));
    emblem_draw_number(s->clipped_canvas,
                       room.x + room.width - emblem_number_width(g.value) * s->dot, room.y, s->dot,
                       g.value, g.color);
}

static const texture *picture_of_key(const cub_scene *scene, const label *name) {
    for (const tile *t = scene->tiles; t < scene->tiles + TILE_COUNT; t++) {
        if (t->kind == TILE_ITEM && t->picture.frames && label_equals(&t->item.gives.key, name)) {
            return t->picture.frames[0];
        }
    }
    return NULL;
}

static void draw_key(const hud_context *s, rect plate, const label *name) {
    const texture *picture = picture_of_key(s->view->scene, name);
    paint_plate(s->clipped_canvas, plate, s->dot);
    if (picture) {
        stamp_trimmed(s->clipped_canvas, rect_inset(plate, 2 * s->dot), picture);
    } else {
        emblem_draw_icon(s->clipped_canvas, plate.x + PADDING * s->dot, plate.y + PADDING * s->dot,
                         s->dot, ICON_KEY, key_color(name));
    }
}

// Such as "+12". Returns its width.
static int32_t draw_key_count(const hud_context *s, int32_t x, int32_t y, uint32_t count) {
    char more[sizeof "+4294967295"];
    snprintf(more, sizeof more, "+%" PRIu32, count);
    const int32_t width = lettering_width(span_of(more), s->dot);
    const rect plate = {x, y, width + 2 * (PADDING + 1) * s->dot, PLATE_HEIGHT * s->dot};
    const rect words = rect_centered(plate, width, FONT_CAPITAL * s->dot);
    paint_plate(s->clipped_canvas, plate, s->dot);
    lettering_draw(s->clipped_canvas, words.x, words.y, span_of(more),
                   pen_of(s->dot, emblem_color(ICON_KEY)));
    return plate.width;
}

// The latest keys, as many as fit in two fifths of the frame, and then a count of the others.
static void draw_keys(const hud_context *s, int32_t x, int32_t y) {
    const label_set *keys = &s->hud->inventory->keys;
    const uint32_t slots = (uint32_t)(s->frame.width * 2 / 5 / (ROW_HEIGHT * s->dot));
    const uint32_t hidden = keys->count > slots ? keys->count - (slots - 1) : 0;
    rect row = {x, y, 0, PLATE_HEIGHT * s->dot};
    for (uint32_t i = hidden; i < keys->count; i++, row.width += ROW_HEIGHT * s->dot) {
        draw_key(s, (rect){x + row.width, y, row.height, row.height}, &keys->items[i]);
    }
    if (hidden > 0) {
        row.width += draw_key_count(s, x + row.width, y, hidden);
    }
    if (keys->count > 0) {
        layout_claim(s->layout, row);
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
        .ammo = {ICON_ROUNDS, has->ammo, ammo_color(h), 0},
        .score = {ICON_COIN, has->score, emblem_color(ICON_COIN), 0},
    };
}

void gauges_draw(const hud_context *s, const gauge_set *g) {
    const int32_t left = s->frame.x + MARGIN * s->dot;
    const int32_t right = s->frame.x + s->frame.width - MARGIN * s->dot;
    const int32_t lower = hud_context_bottom(s) - (MARGIN + PLATE_HEIGHT) * s->dot;
    const int32_t upper = hud_context_bottom(s) - height_in(s->frame, s->dot);
    const int32_t inwards = upper < lower ? 0 : width_of(s, g->health) + GAP * s->dot;
    draw_gauge(s, left, lower, g->health);
    draw_gauge(s, left + inwards, upper, g->armour);
    draw_gauge(s, right - width_of(s, g->ammo), lower, g->ammo);
    draw_gauge(s, right - inwards - width_of(s, g->score), upper, g->score);
    layout_claim(s->layout,
                 (rect){s->frame.x, upper, s->frame.width, hud_context_bottom(s) - upper});
    draw_keys(s, left, upper - ROW_HEIGHT * s->dot);
}
