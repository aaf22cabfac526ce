// The cells, and the heights in them, from which a switch can be used. It errs only by allowing
// too much.
#pragma once

#include "format/check/solver/cell_graph.h"

enum { SWITCH_REACH = 2 }; // in cells, along each axis

// Of the feet, from a cell that is within SWITCH_REACH. It is empty if there is no such height.
feet_range switch_reach_from(const cell_graph *g, cell from, cell target);
