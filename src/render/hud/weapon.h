// The weapon in the player's hands, and the crosshair that it is aimed by.
#pragma once

#include "render/hud/visor.h"

void weapon_draw(const visor *s);
void weapon_draw_crosshair(const visor *s);
