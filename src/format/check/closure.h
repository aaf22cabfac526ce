// Whether the walls close the map, and whether the player can reach all of its floor.
#pragma once

#include "format/parse/cells.h"

void closure_check(loader *l, rows *all, const map_summary *found);
