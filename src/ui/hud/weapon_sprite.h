// The weapon in the player's hands.
#pragma once

#include "ui/hud/hud_context.h"

void weapon_draw(const hud_context *ctx);
