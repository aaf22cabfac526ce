// Checks that a layer holds only heights, and that it lies over the map as its author meant.
#pragma once

#include "format/parse/layers.h"

// The layer must be aligned, and the map's cells settled.
void layer_fit_check(loader *l, layer_id id, layer *over, const rows *map);
