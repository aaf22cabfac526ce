#include "ui/hud/small_gauges.h"

#include "ui/draw/door_key_color.h"

// In dots.
enum { MARGIN = 1, GAP = 3, SIDE = SMALL_ICON_SIDE, ROW_HEIGHT = SIDE + MARGIN };
// A frame must be this many rows high to have one, and this many to have the keys as well.
enum { ROWS_FOR_GAUGES = 4, ROWS_FOR_KEYS = 7 };

// It has room for three digits at least, so that it keeps still as they change.
static int32_t width_of(gauge g) {
    return SIDE + small_digits_width(MAX(g.value, 999));
}

static void draw_gauge(const hud_context *ctx, int32_t x, int32_t y, int32_t dot, gauge g,
                       uint32_t color) {
    small_icon_draw(ctx->target, x, y, dot, g.icon, color);
    small_digits_draw(ctx->target, x + SIDE * dot, y, dot, g.value, g.color);
}

// Each key in its colour if they fit in half of the row, and otherwise their number.
static void draw_keys(const hud_context *ctx, rect row, int32_t dot) {
    const label_set *keys = &ctx->hud->inventory->keys;
    const gauge all = {ICON_KEY, keys->count, icon_color(ICON_KEY), 0};
    if (keys->count <= (uint32_t)(row.width / 2 / (SIDE * dot))) {
        for (int32_t i = 0; i < (int32_t)keys->count; i++) {
            small_icon_draw(ctx->target, row.x + i * SIDE * dot, row.y, dot, ICON_KEY,
                            door_key_color(&keys->items[i]));
        }
    } else if (width_of(all) * dot <= row.width) {
        draw_gauge(ctx, row.x, row.y, dot, all, all.color);
    }
}

void small_gauges_draw(const hud_context *ctx, const gauge_set *g) {
    const int32_t fitting = MIN(ctx->frame.width / 120, ctx->frame.height / 100);
    const int32_t dot = MAX(fitting, 1);
    const int32_t free_rows = ctx->frame.height / (ROW_HEIGHT * dot);
    if (free_rows < ROWS_FOR_GAUGES) {
        return;
    }
    rect row = {ctx->frame.x + MARGIN * dot, hud_context_bottom(ctx) - ROW_HEIGHT * dot,
                ctx->frame.width - 2 * MARGIN * dot, ROW_HEIGHT * dot};

    // From the corners inwards, left and right in turn.
    const gauge gauges[] = {g->health, g->shows_ammo ? g->ammo : g->score, g->armour, g->score};
    const size_t count = COUNT_OF(gauges) - !g->shows_ammo;
    rect spare = row;
    for (size_t i = 0; i < count && width_of(gauges[i]) * dot <= spare.width; i++) {
        const int32_t width = width_of(gauges[i]) * dot;
        const bool is_left = i % 2 == 0;
        draw_gauge(ctx, is_left ? spare.x : spare.x + spare.width - width, row.y, dot, gauges[i],
                   icon_color(gauges[i].icon));
        spare.x += is_left ? width + GAP * dot : 0;
        spare.width -= width + GAP * dot;
    }
    if (ctx->hud->inventory->keys.count > 0 && free_rows >= ROWS_FOR_KEYS) {
        row = (rect){row.x, row.y - row.height, row.width, 2 * row.height};
        draw_keys(ctx, row, dot);
    }
    layout_claim(ctx->layout, row);
}
