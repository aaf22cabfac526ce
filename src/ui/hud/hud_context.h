// What every part of the HUD works from: where to draw, at what size, and at what moment.
#pragma once

#include "base/macros.h"
#include "ui/draw/occupied_rects.h"
#include "world/view.h"

typedef struct hud_context {
    const clipped_canvas *target;
    rect frame;
    layout *layout;
    const view *view;
    const hud *hud;
    int32_t dot;        // the side, in pixels, of a dot of an icon or a digit
    int32_t text_scale; // and of a dot of the font
    bool is_small;      // the frame is too small for the usual HUD
} hud_context;

// An age, in ticks, at the moment of the frame.
static inline float hud_context_age(const hud_context *ctx, uint32_t age) {
    return age > 0 ? (float)age - (float)ctx->view->lag / CELL : 0;
}

static inline int32_t hud_context_middle(const hud_context *ctx) {
    return ctx->frame.x + ctx->frame.width / 2;
}

static inline int32_t hud_context_bottom(const hud_context *ctx) {
    return ctx->frame.y + ctx->frame.height;
}

// Whether a box covers at most this many fifths of the frame.
static inline bool hud_context_covers_at_most(const hud_context *ctx, rect box, int32_t fifths) {
    return (int64_t)box.width * box.height * 5 <=
           (int64_t)ctx->frame.width * ctx->frame.height * fifths;
}

// Goes linearly from 0 at `from` to 1 at `to`, and is clamped. To fade out, make `to` the earlier.
static inline float ramp(float at, float from, float to) {
    const float fraction = (at - from) / (to - from);
    return CLAMP(fraction, 0, 1);
}

// The same, but it starts and stops gently.
static inline float smoothstep(float at, float from, float to) {
    const float fraction = ramp(at, from, to);
    return fraction * fraction * (3 - 2 * fraction);
}

static inline int32_t fraction_of(int32_t whole, float fraction) {
    return (int32_t)((float)whole * fraction);
}

// 0xRRGGBB at an opacity from 0 to 1.
static inline texel with_opacity(uint32_t color, float opacity) {
    return paint_premultiply(color, (uint32_t)fraction_of(255, opacity));
}
