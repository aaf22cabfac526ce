// Checks that each cell's ceiling leaves room for its floor, its lift, and whoever starts in it.
#pragma once

#include "format/parse/layers.h"

// Whether a walkable cell under a roof has these heights wrong.
bool headroom_is_short(const cub_scene *scene, cell c, cell_heights given);

// `where` is the cell in the layer of ceilings.
void headroom_reject(loader *l, place where, cell c, cell_heights given);

// The ceiling of a cell that the layer leaves at its default.
static inline int32_t headroom_default_ceiling(const tile *t, int32_t floor) {
    return floor + (int32_t)(tile_is_lift(t) ? t->platform.rises : 0) + CELL;
}
