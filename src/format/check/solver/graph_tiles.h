// Copies from a scene the tiles that its level graph needs.
#pragma once

#include "format/check/solver/level_graph.h"

// Fills in the graph's tiles, and the index among them of each character, or NO_TILE. False if
// memory runs out.
bool graph_tiles_copy(const loader *l, arena *storage, rows *all, level_graph *graph,
                      uint8_t index_of[TILE_COUNT]);
