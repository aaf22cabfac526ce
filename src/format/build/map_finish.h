// The steps that follow once a map's cells are settled, whether they were read or guessed.
#pragma once

#include "format/parse/layers.h"

// Builds the scene's heights and its lists of mechanisms, and reports what is wrong with them.
void map_finish(loader *l, const header *h, rows *map, layer layers[LAYER_COUNT]);
