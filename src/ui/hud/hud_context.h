// What every part of the HUD works from: where to draw, at what size, and at what moment.
#pragma once

#include "base/macros.h"
#include "ui/overlay/layout.h"
#include "world/view.h"

typedef struct hud_context {
    const clipped_canvas *clipped_canvas;
    rect frame;
    layout *layout;
    const view *view;
    const hud *hud;
    int32_t dot;    // the side, in pixels, of a dot of an icon or a numeral
    int32_t letter; // and of a dot of the font
    bool is_small;  // the frame is too small for the usual HUD
} hud_context;

// An age, in ticks, at the moment of the frame.
static inline float hud_context_age(const hud_context *s, uint32_t age) {
    return age > 0 ? (float)age - (float)s->view->lag / CELL : 0;
}

static inline int32_t hud_context_middle(const hud_context *s) {
    return s->frame.x + s->frame.width / 2;
}

static inline int32_t hud_context_bottom(const hud_context *s) {
    return s->frame.y + s->frame.height;
}

// 0 until `from` and 1 from `to` on. `to` may be the earlier, for something that dies away.
static inline float ramp(float at, float from, float to) {
    const float part = (at - from) / (to - from);
    return CLAMP(part, 0, 1);
}

// The same, but it starts and stops gently.
static inline float ease(float at, float from, float to) {
    const float part = ramp(at, from, to);
    return part * part * (3 - 2 * part);
}

static inline int32_t part_of(int32_t whole, float part) {
    return (int32_t)((float)whole * part);
}

// 0xRRGGBB at an opacity from 0 to 1.
static inline texel faded(uint32_t color, float opacity) {
    return paint_tint(color, (uint32_t)part_of(255, opacity));
}
