// Adds a node for each cell from which a switch is used, or in which an item opens a door or moves
// a lift. Both can be done in the air, so neither need end a jump.
#pragma once

#include "format/check/solver/cell_graph.h"

// `cell_count` is that of the whole grid. False if memory runs out, or if there are too many.
bool use_places_add(cell_graph *g, size_t cell_count);
