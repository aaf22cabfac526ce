// Pairs the portals and the teleporters, and groups the cells of lifts.
#pragma once

#include "format/parse/rows.h"

// Call it once the map's cells are settled.
void mechanism_lists_build(loader *l, const rows *map);

// For each portal and teleporter, the first character with its kind and its name. 0 for the others.
void mechanism_lists_name_pairs(const cub_scene *scene, uint8_t name_of[TILE_COUNT]);
