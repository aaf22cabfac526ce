// Finds the cells whose tiles have some property.
#pragma once

#include "format/loader.h"

// Whether the map may have such a cell. Plain walls, floor and void are not counted, so they may.
bool tile_cells_exist(const loader *l, bool (*is_wanted)(const tile *));

// The list is in the scene's memory. It is empty if that runs out.
cell_list tile_cells_list(const loader *l, bool (*is_wanted)(const tile *));
