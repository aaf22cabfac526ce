#include "ui/hud/boss_bars.h"

#include "ui/hud/hud_text.h"
#include "ui/overlay/text_boxes.h"

enum { HEALTH_COLOR = 0xD8342A, LOST_COLOR = 0x3A1618, NAME_COLOR = 0xFFF1CF };
// In dots.
enum { BAR_WIDTH = 160, BAR_HEIGHT = 8, NARROWEST_BAR = 24, MARGIN = 2, GAP = 2 };

// A living boss always has some of its bar left, and a wounded one has always lost some.
static int32_t filled_width(const boss_bar *boss, int32_t width) {
    const int32_t filled = (int32_t)((int64_t)width * boss->health / boss->full_health);
    return MAX(filled, 1);
}

static void draw_bar(const hud_context *ctx, const boss_bar *boss, rect r, int32_t dot) {
    paint_fill(ctx->target, r, BACKDROP_COLOR);
    paint_fill(ctx->target, rect_inset(r, dot), paint_darken(ACCENT_COLOR, 176));
    rect meter = rect_inset(r, 2 * dot);
    paint_fill(ctx->target, meter, LOST_COLOR);
    meter.width = filled_width(boss, meter.width);
    paint_fill(ctx->target, meter, HEALTH_COLOR);
    meter.height = dot;
    paint_fill(ctx->target, meter, paint_lighten(HEALTH_COLOR, 80));
}

static void draw_name(const hud_context *ctx, span name, rect r, int32_t dot) {
    const int32_t width = MIN(text_line_width(name, dot), r.width);
    paragraph_draw_within(ctx->target, r.x + (r.width - width) / 2, r.y, name, r.width / dot,
                          (text_style){dot, NAME_COLOR, .has_outline = true});
}

// A small frame has the bars without the names.
void boss_bars_draw(const hud_context *ctx) {
    const int32_t count = (int32_t)ctx->hud->boss_count;
    const rect status = text_boxes_status_area(ctx->frame);
    const int32_t top = ctx->is_small ? ctx->frame.y : status.y + status.height;
    const int32_t name_height = ctx->is_small ? 0 : FONT_LINE;
    const int32_t row_height = name_height + BAR_HEIGHT + GAP;
    for (int32_t dot = ctx->text_scale; dot > 0 && count > 0; dot--) {
        const int32_t width = MIN(BAR_WIDTH * dot, ctx->frame.width / 2);
        rect area = {hud_context_middle(ctx) - width / 2, top, width, count * row_height * dot};
        if (width < NARROWEST_BAR * dot || area.height > ctx->frame.height / 4 ||
            !layout_place(ctx->layout, &area, MARGIN * dot)) {
            continue;
        }
        for (const boss_bar *boss = ctx->hud->bosses; boss < ctx->hud->bosses + count; boss++) {
            if (name_height > 0) {
                draw_name(ctx, span_of(boss->name), area, dot);
            }
            draw_bar(ctx, boss, (rect){area.x, area.y + name_height * dot, width, BAR_HEIGHT * dot},
                     dot);
            area.y += row_height * dot;
        }
        return;
    }
}
