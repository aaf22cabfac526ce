// Finds the ledge or the ceiling that keeps the player from an exit, a key or a sender.
#pragma once

#include "format/check/solver/cell_graph.h"

// Sets the barrier of each such tile that is out of reach even with every door open.
void barriers_find(const cell_graph *g);

// Adds the place and the heights of one to the help of the latest finding.
void barriers_advise(diag *d, const barrier *b);
