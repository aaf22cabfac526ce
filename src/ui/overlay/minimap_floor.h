// The minimap's floors. A higher one is lighter, and a ledge has a bright edge and a shadow.
#pragma once

#include "ui/overlay/minimap_grid.h"

void minimap_draw_floor(const minimap *map, int32_t x, int32_t y);
