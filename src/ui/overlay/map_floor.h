// A map's floors. A higher one is lighter, and a ledge has a bright edge and a shadow.
#pragma once

#include "ui/overlay/map_grid.h"

void map_draw_floor(const map_grid *map, int32_t x, int32_t y);
