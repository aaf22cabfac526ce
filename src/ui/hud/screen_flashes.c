#include "ui/hud/screen_flashes.h"

enum { PICKUP_TICKS = 16, FADE_IN_TICKS = 20, FADE_OUT_TICKS = 40 };
enum {
    HURT_COLOR = 0xE0100C,
    PICKUP_COLOR = 0xFFE08A,
    DEATH_COLOR = 0x240204,
    END_COLOR = 0x060810,
    END_GLOW_COLOR = 0x2C3C68,
};
enum { GLOW_PIXELS = 256 }; // prepared at a time

// Clockwise, so that a quarter turn leads from each to the next.
typedef enum edge { EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_LEFT, EDGE_COUNT } edge;

// Colour that is strongest at an edge of the frame, and gone `depth` pixels from it.
typedef struct glow {
    edge edge;
    int32_t depth;
    uint32_t color;
    float opacity;
} glow;

// For pixel number `i` from the top or the left of the glow.
static texel glow_at(const glow *g, int32_t i) {
    const int32_t left = g->edge == EDGE_TOP || g->edge == EDGE_LEFT ? g->depth - i : i + 1;
    const float part = (float)left / (float)g->depth;
    return with_opacity(g->color, g->opacity * part * part);
}

static void draw_horizontal_glow(const hud_context *ctx, const glow *g) {
    const int32_t top = g->edge == EDGE_TOP ? ctx->frame.y : hud_context_bottom(ctx) - g->depth;
    for (int32_t i = 0; i < g->depth; i++) {
        paint_fill(ctx->target, (rect){ctx->frame.x, top + i, ctx->frame.width, 1}, glow_at(g, i));
    }
}

static void draw_vertical_glow(const hud_context *ctx, const glow *g) {
    const int32_t left = ctx->frame.x + (g->edge == EDGE_LEFT ? 0 : ctx->frame.width - g->depth);
    for (int32_t done = 0; done < g->depth; done += GLOW_PIXELS) {
        const int32_t count = MIN(g->depth - done, GLOW_PIXELS);
        texel texels[GLOW_PIXELS];
        for (int32_t i = 0; i < count; i++) {
            texels[i] = glow_at(g, done + i);
        }
        for (int32_t y = ctx->frame.y; y < hud_context_bottom(ctx); y++) {
            paint_row(ctx->target, left + done, y, count, texels);
        }
    }
}

// `thickness` is a fraction of the frame's shorter side.
static void draw_glow(const hud_context *ctx, edge at, float thickness, uint32_t color,
                      float opacity) {
    const glow g = {at, fraction_of(MIN(ctx->frame.width, ctx->frame.height), thickness), color,
                    opacity};
    if (at == EDGE_TOP || at == EDGE_BOTTOM) {
        draw_horizontal_glow(ctx, &g);
    } else {
        draw_vertical_glow(ctx, &g);
    }
}

// Only the first blow of a series flashes in full. Later ones keep up a weak glow.
static float hurt_strength(const hud_context *ctx) {
    const float age = hud_context_age(ctx, ctx->hud->hurt_age);
    const float first = smoothstep(age + (float)ctx->hud->hurt_streak, HURT_TICKS, 0);
    const float later = ctx->hud->hurt_streak > 0 ? smoothstep(age, HURT_TICKS, 0) : 0;
    return MAX(first, 0.5F * later);
}

// In place of a flash: a short bar at the middle of the edge that the blow came from.
static void draw_hurt_mark(const hud_context *ctx) {
    const float strength = smoothstep(hud_context_age(ctx, ctx->hud->hurt_age), HURT_TICKS, 0);
    const fixed off = ctx->hud->hurt_from - ctx->view->camera.heading + QUARTER_TURN / 2;
    const edge at = (edge)(angle_wrap(off) / QUARTER_TURN);
    const rect f = ctx->frame;
    const int32_t length = MIN(f.width, f.height) / 4;
    const int32_t thickness = 2 * ctx->dot;
    rect bar = at == EDGE_TOP || at == EDGE_BOTTOM ? rect_centered(f, length, thickness)
                                                   : rect_centered(f, thickness, length);
    bar.x = at == EDGE_LEFT ? f.x : at == EDGE_RIGHT ? f.x + f.width - thickness : bar.x;
    bar.y = at == EDGE_TOP ? f.y : at == EDGE_BOTTOM ? f.y + f.height - thickness : bar.y;
    paint_fill(ctx->target, bar, with_opacity(HURT_COLOR, strength));
}

// The top of the frame stands for ahead, and the bottom for behind.
static void draw_hurt(const hud_context *ctx) {
    const float strength = hurt_strength(ctx);
    for (edge at = 0; at < EDGE_COUNT && strength > 0; at++) {
        const fixed off =
            ctx->hud->hurt_from - ctx->view->camera.heading - (fixed)at * QUARTER_TURN;
        const float facing = ramp((float)angle_cos(angle_wrap(off)) / TRIG_ONE, 0, 1);
        draw_glow(ctx, at, 0.06F + 0.18F * facing, HURT_COLOR, strength * (0.45F + 0.45F * facing));
    }
}

static void draw_pickup(const hud_context *ctx) {
    const bool is_good = ctx->hud->message == MESSAGE_TAKEN || ctx->hud->message == MESSAGE_SECRET;
    const float strength =
        is_good ? smoothstep(hud_context_age(ctx, ctx->hud->message_age), PICKUP_TICKS, 0) : 0;
    for (edge at = 0; at < EDGE_COUNT && strength > 0; at++) {
        draw_glow(ctx, at, 0.07F, PICKUP_COLOR, 0.45F * strength);
    }
}

// The first level does not fade in, because a screenshot of a scene is its first frame.
static texel screen_tint(const hud_context *ctx) {
    const float age = hud_context_age(ctx, ctx->hud->progress_age);
    switch (ctx->hud->progress) {
    case PROGRESS_PLAYING:
        return with_opacity(0, ctx->hud->level > 1 ? 0.9F * smoothstep(age, FADE_IN_TICKS, 0) : 0);
    case PROGRESS_DEAD:
        return with_opacity(DEATH_COLOR, 0.7F * smoothstep(age, 0, FADE_OUT_TICKS));
    default:
        return TEXEL_TRANSPARENT;
    }
}

// It hides the world, since the player ends up inside the exit's sprite or against its wall.
static void draw_ending_backdrop(const hud_context *ctx) {
    const rect f = ctx->frame;
    paint_fill(ctx->target, f, with_opacity(END_COLOR, 1));
    draw_horizontal_glow(ctx, &(glow){EDGE_BOTTOM, f.height, END_GLOW_COLOR, 1});
}

void screen_flashes_draw(const hud_context *ctx) {
    if (ctx->hud->progress == PROGRESS_FINISHED) {
        draw_ending_backdrop(ctx);
        return;
    }
    paint_fill(ctx->target, ctx->frame, screen_tint(ctx));
    if (ctx->view->less_flashing) {
        draw_hurt_mark(ctx);
    } else {
        draw_pickup(ctx);
        draw_hurt(ctx);
    }
}

void screen_flashes_draw_border(const hud_context *ctx) {
    const float strength = smoothstep(hud_context_age(ctx, ctx->hud->hurt_age), HURT_TICKS, 0);
    const texel color = with_opacity(HURT_COLOR, strength);
    const rect f = ctx->frame;
    const int32_t side = MIN(3 * ctx->dot, MIN(f.width, f.height) / 2);
    const rect in = rect_inset(f, side);
    paint_fill(ctx->target, (rect){f.x, f.y, f.width, side}, color);
    paint_fill(ctx->target, (rect){f.x, in.y + in.height, f.width, side}, color);
    paint_fill(ctx->target, (rect){f.x, in.y, side, in.height}, color);
    paint_fill(ctx->target, (rect){in.x + in.width, in.y, side, in.height}, color);
}
