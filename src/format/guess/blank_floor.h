// Some programs take a space for floor, and their maps have no 0.
#pragma once

#include "format/guess/guesses.h"

// If the map is one of those, turns the spaces inside its walls into floor.
void blank_floor_fill(loader *l, guesses *g);
