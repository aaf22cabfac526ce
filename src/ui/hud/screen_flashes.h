// Colour laid over the world: at the edges for a wound or a pickup, and over all of it as a level
// begins or ends.
#pragma once

#include "ui/hud/hud_context.h"

void screen_flashes_draw(const hud_context *ctx);
