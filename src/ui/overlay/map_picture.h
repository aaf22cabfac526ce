// What the minimap and the full map both draw: the cells, north up, and the player. Only the cells
// in the window are visited, so the size of the map does not matter.
#pragma once

#include "ui/overlay/map_grid.h"
#include "world/vec2.h"

// A map in `window`, with the point `middle` of the scene at its centre.
map_grid map_picture_place(const clipped_canvas *target, rect window, const view *v,
                           const map_knowledge *known, int32_t cell_pixels, vec2 middle);

// The view cone is `cone_range` cells long. `scale` decides the size of the player's arrow.
void map_picture_draw(const map_grid *map, float tan_half_fov, float cone_range, int32_t scale);
