// A map's marks for switches, mirrors, portals, teleporters and lifts.
#pragma once

#include "ui/overlay/map_grid.h"

// Draws over the cell's wall or floor. Most cells have no mark.
void map_draw_mechanism(const map_grid *map, int32_t x, int32_t y);
