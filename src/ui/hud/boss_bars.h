// The health of each boss that is awake, under its name, at the top of the frame.
#pragma once

#include "ui/hud/hud_context.h"

// They are left out if the frame has no room for them.
void boss_bars_draw(const hud_context *ctx);
