// Colour blended over the frame: at the edges for damage or a pickup, and over all of it as a level
// begins or ends.
#pragma once

#include "ui/hud/hud_context.h"

void screen_flashes_draw(const hud_context *ctx);

// Shows a blow as a line round the frame. That is thin enough for those who want less flashing.
void screen_flashes_draw_border(const hud_context *ctx);
