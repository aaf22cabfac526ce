// Health, armour, score and ammunition in the bottom corners, and the keys above them.
#pragma once

#include "render/hud/visor.h"

void gauges_draw(const visor *s);

// In pixels, from the bottom of the frame.
int32_t gauges_height(const visor *s);
