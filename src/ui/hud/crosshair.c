#include "ui/hud/crosshair.h"

enum { MARKER_TICKS = 14 };
enum { CROSSHAIR_COLOR = 0xFFFFFF, MARKER_COLOR = 0xFFE060 };
enum { CROSSHAIR_MIN_FRAME = 32 }; // pixels, each way

// Four arms made of squares, from `from` to `to` squares from the centre. The first points `along`.
static void draw_arms(const hud_context *ctx, cell along, int32_t from, int32_t to, int32_t grow,
                      texel color) {
    const int32_t side = ctx->text_scale;
    const int32_t x = hud_context_middle(ctx) - side / 2;
    const int32_t y = ctx->frame.y + ctx->frame.height / 2 - side / 2;
    for (int arm = 0; arm < 4; arm++, along = (cell){-along.y, along.x}) {
        for (int32_t out = from * side; out <= to * side; out += side) {
            const rect square = {x + along.x * out, y + along.y * out, side, side};
            paint_fill(ctx->target, rect_inset(square, -grow), color);
        }
    }
}

// A dark outline makes it show against any wall.
static void draw_cross(const hud_context *ctx, cell along, int32_t from, int32_t to, uint32_t color,
                       float opacity) {
    draw_arms(ctx, along, from, to, (ctx->text_scale + 2) / 3, with_opacity(0, 0.45F * opacity));
    draw_arms(ctx, along, from, to, 0, with_opacity(color, opacity));
}

void crosshair_draw(const hud_context *ctx) {
    if (MIN(ctx->frame.width, ctx->frame.height) < CROSSHAIR_MIN_FRAME) {
        return;
    }
    if (ctx->hud->weapon) {
        draw_cross(ctx, (cell){1, 0}, 2, ctx->is_small ? 2 : 4, CROSSHAIR_COLOR, 1);
    }
    const float marker =
        ramp(hud_context_age(ctx, ctx->hud->hit_age), MARKER_TICKS, MARKER_TICKS / 2.0F);
    if (marker > 0) {
        draw_cross(ctx, (cell){1, 1}, ctx->is_small ? 2 : 4, ctx->is_small ? 3 : 7, MARKER_COLOR,
                   marker);
    }
}
