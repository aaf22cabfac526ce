// Warns of each place that the player can get into, and never out of.
#pragma once

#include "format/check/solver/cell_graph.h"

void pit_finding_report(diag *d, const cell_graph *g, bool has_exit);
