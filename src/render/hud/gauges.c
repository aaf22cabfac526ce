#include "render/hud/gauges.h"

#include "render/hud/emblems.h"
#include "render/hud/stamp.h"
#include "render/overlay/key_color.h"

// In dots.
enum {
    MARGIN = 3,
    GAP = 2,
    PADDING = 3,
    PLATE_HEIGHT = EMBLEM_SIDE + 2 * PADDING,
    ROW_HEIGHT = PLATE_HEIGHT + GAP,
    ONE_ROW_WIDTH = 300, // a narrower frame stacks the gauges, to leave the weapon room
};

enum { PLAIN_COLOR = 0xD2C8B4, EMPTY_COLOR = 0x565E70, ALARM_COLOR = 0xFF3828 };
enum { LOW_HEALTH = FULL_HEALTH / 4, LOW_SHOTS = 3, PULSE_TICKS = 40 };

typedef struct gauge {
    icon icon;
    uint32_t value, color;
    uint32_t full; // the value that fills its meter, or 0 if it has none
} gauge;

static bool is_stacked(const visor *s) {
    return s->frame.width < ONE_ROW_WIDTH * s->dot;
}

// It has room for three digits at least, so that it keeps still as they change.
static int32_t width_of(const visor *s, gauge g) {
    return (2 * PADDING + EMBLEM_SIDE + GAP + emblem_number_width(MAX(g.value, 999))) * s->dot;
}

static void draw_gauge(const visor *s, int32_t x, int32_t y, gauge g) {
    const rect plate = {x, y, width_of(s, g), PLATE_HEIGHT * s->dot};
    const rect in = rect_inset(plate, s->dot);
    const rect room = rect_inset(plate, PADDING * s->dot);
    paint_plate(s->easel, plate, s->dot);
    if (g.color == ALARM_COLOR && g.icon == ICON_HEART) {
        const float beat = visor_age(s, (uint32_t)(s->view->tick % PULSE_TICKS));
        paint_fill(s->easel, plate, faded(ALARM_COLOR, 0.2F + 0.3F * ease(beat, PULSE_TICKS, 0)));
        g.color = 0xFFD8C8;
    }
    if (g.full > 0) {
        const int32_t filled = in.width * (int32_t)MIN(g.value, g.full) / (int32_t)g.full;
        paint_fill(s->easel, (rect){in.x, in.y + in.height, filled, s->dot}, emblem_color(g.icon));
    }
    emblem_draw_icon(s->easel, room.x, room.y, s->dot, g.icon, emblem_color(g.icon));
    emblem_draw_number(s->easel, room.x + room.width - emblem_number_width(g.value) * s->dot,
                       room.y, s->dot, g.value, g.color);
}

static const texture *picture_of_key(const cub_scene *scene, const label *name) {
    for (const tile *t = scene->tiles; t < scene->tiles + TILE_COUNT; t++) {
        if (t->kind == TILE_ITEM && t->picture.frames && label_equals(&t->goods.key, name)) {
            return t->picture.frames[0];
        }
    }
    return NULL;
}

// Many keys overlap like a hand of cards.
static void draw_keys(const visor *s, int32_t x, int32_t y) {
    const label_set *keys = &s->hud->inventory->keys;
    const int32_t side = PLATE_HEIGHT * s->dot;
    const int32_t room = s->frame.width / 2 - side;
    for (int32_t i = 0; i < (int32_t)keys->count; i++) {
        const int32_t step = MIN(ROW_HEIGHT * s->dot, room / (int32_t)keys->count);
        const rect plate = {x + i * step, y, side, side};
        const texture *picture = picture_of_key(s->view->scene, &keys->items[i]);
        paint_plate(s->easel, plate, s->dot);
        if (picture) {
            stamp_trimmed(s->easel, rect_inset(plate, 2 * s->dot), picture);
        } else {
            emblem_draw_icon(s->easel, plate.x + PADDING * s->dot, y + PADDING * s->dot, s->dot,
                             ICON_KEY, key_color(&keys->items[i]));
        }
    }
}

static uint32_t ammo_color(const hud *h) {
    const uint32_t cost = h->weapon ? h->weapon->attack.cost : 0;
    if (cost == 0) {
        return h->inventory->ammo > 0 ? PLAIN_COLOR : EMPTY_COLOR;
    }
    return h->inventory->ammo / cost <= LOW_SHOTS ? ALARM_COLOR : PLAIN_COLOR;
}

void gauges_draw(const visor *s) {
    const inventory *has = s->hud->inventory;
    const gauge health = {ICON_HEART, has->health,
                          has->health <= LOW_HEALTH ? ALARM_COLOR : PLAIN_COLOR, FULL_HEALTH};
    const gauge armour = {ICON_SHIELD, has->armour, has->armour > 0 ? PLAIN_COLOR : EMPTY_COLOR,
                          FULL_HEALTH};
    const gauge ammo = {ICON_ROUNDS, has->ammo, ammo_color(s->hud), 0};
    const gauge score = {ICON_COIN, has->score, emblem_color(ICON_COIN), 0};

    const int32_t left = s->frame.x + MARGIN * s->dot;
    const int32_t right = s->frame.x + s->frame.width - MARGIN * s->dot;
    const int32_t lower = visor_bottom(s) - (MARGIN + PLATE_HEIGHT) * s->dot;
    const int32_t upper = is_stacked(s) ? lower - ROW_HEIGHT * s->dot : lower;
    const int32_t inwards = is_stacked(s) ? 0 : width_of(s, health) + GAP * s->dot;
    draw_gauge(s, left, lower, health);
    draw_gauge(s, left + inwards, upper, armour);
    draw_gauge(s, right - width_of(s, ammo), lower, ammo);
    draw_gauge(s, right - inwards - width_of(s, score), upper, score);
    draw_keys(s, left, upper - ROW_HEIGHT * s->dot);
}

int32_t gauges_height(const visor *s) {
    const int32_t rows = 1 + is_stacked(s) + (s->hud->inventory->keys.count > 0);
    return (MARGIN + rows * ROW_HEIGHT - GAP) * s->dot;
}
