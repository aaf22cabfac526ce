// Works out where the light of each lamp goes.
#pragma once

#include "scene/scene.h"

// Fills the scene's lightmap. It needs the scene's lamps, doors and heights. If memory runs out,
// that arena's `failed` is set.
void light_bake(cub_scene *scene, arena *scratch);

// How much that would light, in cubic cells, counted for each lamp. It needs only the scene's tiles
// and heights, and how many cells have each tile.
uint64_t light_bake_volume(const cub_scene *scene, const uint32_t cell_counts[TILE_COUNT]);
