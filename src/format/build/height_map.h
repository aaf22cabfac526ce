// Gives each cell its floor, its ceiling and its top.
#pragma once

#include "format/parse/layers.h"

// It leaves a flat scene without heights. Call it once the map's cells are settled.
void height_map_build(loader *l, const header *h, const rows *map, layer layers[LAYER_COUNT]);
