// The gauges of a small frame: a row of small icons and digits, with no boxes. Those that do not
// fit are left out, the score first and the health last.
#pragma once

#include "ui/hud/gauges.h"

void small_gauges_draw(const hud_context *ctx, const gauge_set *g);
