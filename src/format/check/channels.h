// Checks that each channel has something that sends it, and something that it moves.
#pragma once

#include "format/parse/rows.h"

// It takes from a faulty tile the property that can have no effect.
void channels_check(loader *l, rows *all);
