// Colour laid over the world: at the edges for a wound or a pickup, and over all of it as a level
// begins or ends.
#pragma once

#include "render/hud/visor.h"

void flashes_draw(const visor *s);
