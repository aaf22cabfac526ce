// Health, armour, score and ammunition in the bottom corners, and the keys above them.
#pragma once

#include "ui/hud/hud_context.h"
#include "ui/hud/icons.h"

typedef struct gauge {
    icon icon;
    uint32_t value, color;
    uint32_t full; // the value that fills its meter, or 0 if it has none
} gauge;

typedef struct gauge_set {
    gauge health, armour, ammo, score;
    bool shows_ammo; // not for a weapon that is hidden
} gauge_set;

gauge_set gauges_of(const hud *h);

// Whether their boxes leave most of this frame in view.
bool gauges_fit(rect frame, int32_t dot);

void gauges_draw(const hud_context *ctx, const gauge_set *g);
void gauges_draw_health(const hud_context *ctx, const gauge_set *g);
