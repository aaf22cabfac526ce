#include "ui/hud/small_gauges.h"

#include "ui/overlay/key_color.h"

// In dots.
enum { MARGIN = 1, GAP = 3, SIDE = SMALL_EMBLEM_SIDE, ROW_HEIGHT = SIDE + MARGIN };
// A frame must be this many rows high to have one, and this many to have the keys as well.
enum { ROWS_FOR_GAUGES = 4, ROWS_FOR_KEYS = 7 };

// It has room for three digits at least, so that it keeps still as they change.
static int32_t width_of(gauge g) {
    return SIDE + emblem_small_number_width(MAX(g.value, 999));
}

static void draw_gauge(const hud_context *s, int32_t x, int32_t y, int32_t dot, gauge g,
                       uint32_t color) {
    emblem_draw_small_icon(s->clipped_canvas, x, y, dot, g.icon, color);
    emblem_draw_small_number(s->clipped_canvas, x + SIDE * dot, y, dot, g.value, g.color);
}

// Each key in its colour if they fit in half of the row, and otherwise their number.
static void draw_keys(const hud_context *s, rect row, int32_t dot) {
    const label_set *keys = &s->hud->inventory->keys;
    const gauge all = {ICON_KEY, keys->count, emblem_color(ICON_KEY), 0};
    if (keys->count <= (uint32_t)(row.width / 2 / (SIDE * dot))) {
        for (int32_t i = 0; i < (int32_t)keys->count; i++) {
            emblem_draw_small_icon(s->clipped_canvas, row.x + i * SIDE * dot, row.y, dot, ICON_KEY,
                                   key_color(&keys->items[i]));
        }
    } else if (width_of(all) * dot <= row.width) {
        draw_gauge(s, row.x, row.y, dot, all, all.color);
    }
}

void small_gauges_draw(const hud_context *s, const gauge_set *g) {
    const int32_t fitting = MIN(s->frame.width / 120, s->frame.height / 100);
    const int32_t dot = MAX(fitting, 1);
    const int32_t free_rows = s->frame.height / (ROW_HEIGHT * dot);
    if (free_rows < ROWS_FOR_GAUGES) {
        return;
    }
    rect row = {s->frame.x + MARGIN * dot, hud_context_bottom(s) - ROW_HEIGHT * dot,
                s->frame.width - 2 * MARGIN * dot, ROW_HEIGHT * dot};

    // From the corners inwards, left and right in turn.
    const gauge gauges[] = {g->health, g->ammo, g->armour, g->score};
    rect spare = row;
    for (size_t i = 0; i < COUNT_OF(gauges) && width_of(gauges[i]) * dot <= spare.width; i++) {
        const int32_t width = width_of(gauges[i]) * dot;
        const bool is_left = i % 2 == 0;
        draw_gauge(s, is_left ? spare.x : spare.x + spare.width - width, row.y, dot, gauges[i],
                   emblem_color(gauges[i].icon));
        spare.x += is_left ? width + GAP * dot : 0;
        spare.width -= width + GAP * dot;
    }
    if (s->hud->inventory->keys.count > 0 && free_rows >= ROWS_FOR_KEYS) {
        row = (rect){row.x, row.y - row.height, row.width, 2 * row.height};
        draw_keys(s, row, dot);
    }
    layout_claim(s->layout, row);
}
