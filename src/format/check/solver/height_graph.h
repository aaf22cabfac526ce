// The graph of a level with heights or mechanisms.
#pragma once

#include "format/check/solver/cell_graph.h"

// False if memory runs out, or if the level is too intricate to tell.
bool height_graph_build(cell_graph *g, graph_builder *builder, arena *scratch, ptrdiff_t player);
