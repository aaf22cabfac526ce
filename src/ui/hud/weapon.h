// The weapon in the player's hands, and the crosshair that it is aimed by.
#pragma once

#include "ui/hud/hud_context.h"

void weapon_draw(const hud_context *s);
void weapon_draw_crosshair(const hud_context *s);
