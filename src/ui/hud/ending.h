// The end of a game: the scene's `ENDING`, and the totals of all the levels.
#pragma once

#include "ui/hud/hud_context.h"

// Words that the frame cannot hold at once are shown in pages.
void ending_draw(const hud_context *ctx);
