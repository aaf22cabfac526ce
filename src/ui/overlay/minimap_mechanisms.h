// The minimap's marks for switches, mirrors, portals, teleporters and lifts.
#pragma once

#include "ui/overlay/minimap_grid.h"

// Draws over the cell's wall or floor. Most cells have no mark.
void minimap_draw_mechanism(const minimap *map, int32_t x, int32_t y);
