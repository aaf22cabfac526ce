#include "ui/hud/flashes.h"

enum { HURT_TICKS = 30, PICKUP_TICKS = 16, DAWN_TICKS = 20, DUSK_TICKS = 40 };
enum {
    HURT_COLOR = 0xE0100C,
    PICKUP_COLOR = 0xFFE08A,
    DEATH_COLOR = 0x240204,
    END_COLOR = 0x060810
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
    return faded(g->color, g->opacity * part * part);
}

static void draw_level_glow(const hud_context *s, const glow *g) {
    const int32_t top = g->edge == EDGE_TOP ? s->frame.y : hud_context_bottom(s) - g->depth;
    for (int32_t i = 0; i < g->depth; i++) {
        paint_fill(s->clipped_canvas, (rect){s->frame.x, top + i, s->frame.width, 1},
                   glow_at(g, i));
    }
}

static void draw_upright_glow(const hud_context *s, const glow *g) {
    const int32_t left = s->frame.x + (g->edge == EDGE_LEFT ? 0 : s->frame.width - g->depth);
    for (int32_t done = 0; done < g->depth; done += GLOW_PIXELS) {
        const int32_t count = MIN(g->depth - done, GLOW_PIXELS);
        texel texels[GLOW_PIXELS];
        for (int32_t i = 0; i < count; i++) {
            texels[i] = glow_at(g, done + i);
        }
        for (int32_t y = s->frame.y; y < hud_context_bottom(s); y++) {
            paint_row(canvas_at(s->clipped_canvas->canvas, left + done, y), count, texels);
        }
    }
}

// `reach` is a part of the frame's shorter side.
static void draw_glow(const hud_context *s, edge at, float reach, uint32_t color, float opacity) {
    const glow g = {at, part_of(MIN(s->frame.width, s->frame.height), reach), color, opacity};
    if (at == EDGE_TOP || at == EDGE_BOTTOM) {
        draw_level_glow(s, &g);
    } else {
        draw_upright_glow(s, &g);
    }
}

// The top of the frame stands for ahead, and the bottom for behind.
static void draw_hurt(const hud_context *s) {
    const float strength = ease(hud_context_age(s, s->hud->hurt_age), HURT_TICKS, 0);
    for (edge at = 0; at < EDGE_COUNT && strength > 0; at++) {
        const fixed off = s->hud->hurt_from - s->view->camera.heading - (fixed)at * QUARTER_TURN;
        const float facing = ramp((float)angle_cos(angle_wrap(off)) / TRIG_ONE, 0, 1);
        draw_glow(s, at, 0.06F + 0.18F * facing, HURT_COLOR, strength * (0.45F + 0.45F * facing));
    }
}

static void draw_pickup(const hud_context *s) {
    const bool is_good = s->hud->message == MESSAGE_TAKEN || s->hud->message == MESSAGE_SECRET;
    const float strength =
        is_good ? ease(hud_context_age(s, s->hud->message_age), PICKUP_TICKS, 0) : 0;
    for (edge at = 0; at < EDGE_COUNT && strength > 0; at++) {
        draw_glow(s, at, 0.07F, PICKUP_COLOR, 0.45F * strength);
    }
}

// The first level does not fade in, because its first frame is the picture of the scene.
static texel current_veil(const hud_context *s) {
    const float age = hud_context_age(s, s->hud->progress_age);
    switch (s->hud->progress) {
    case PROGRESS_PLAYING:
        return faded(0, s->hud->level > 1 ? 0.9F * ease(age, DAWN_TICKS, 0) : 0);
    case PROGRESS_DEAD:
        return faded(DEATH_COLOR, 0.7F * ease(age, 0, DUSK_TICKS));
    case PROGRESS_FINISHED:
        return faded(END_COLOR, 0.6F * ease(age, 0, DUSK_TICKS));
    default:
        return TEXEL_TRANSPARENT;
    }
}

void flashes_draw(const hud_context *s) {
    paint_fill(s->clipped_canvas, s->frame, current_veil(s));
    draw_pickup(s);
    draw_hurt(s);
}
