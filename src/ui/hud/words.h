// The words of a `says`. Unlike other captions, they are never left out for lack of room.
#pragma once

#include "ui/hud/hud_context.h"

void words_draw(const hud_context *ctx);
