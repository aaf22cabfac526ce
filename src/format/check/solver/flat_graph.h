// The graph of a level without heights or mechanisms, in which every link leads both ways.
#pragma once

#include "format/check/solver/graph_builder.h"

// False if memory runs out.
bool flat_graph_build(graph_builder *graph, arena *scratch, ptrdiff_t player);
