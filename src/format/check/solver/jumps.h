// Where the player can get by stepping, jumping and falling. It errs only by allowing too much.
#pragma once

#include "format/check/solver/cell_graph.h"

// The highest that the feet can be above where they jumped from, on touching a cell that is `moves`
// moves of a chess king away.
fixed jumps_arc(int32_t moves);

// Whether the player can go each way between two cells that share a side.
bool jumps_join(const cell_graph *g, ptrdiff_t a, ptrdiff_t b);

// Links each node that the player could reach with every door open to those that one jump leads
// to. False if memory runs out, or if it would take too long.
bool jumps_link(const cell_graph *g);
