// The number, title and hint of a level that has just begun. The card shrinks to fit the frame,
// and after that leaves out whole parts.
#pragma once

#include "ui/hud/hud_context.h"

// Returns the y beneath it.
int32_t title_card_draw(const hud_context *ctx);
