// The crosshair, and the hit marker that shows round it when a shot hits an enemy.
#pragma once

#include "ui/hud/hud_context.h"

void crosshair_draw(const hud_context *ctx);
