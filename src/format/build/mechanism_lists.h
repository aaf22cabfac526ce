// Pairs the portals and the teleporters, and groups the cells of lifts.
#pragma once

#include "format/loader.h"

// Call it once the map's cells are settled.
void mechanism_lists_build(loader *l);
