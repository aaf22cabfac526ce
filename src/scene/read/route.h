// Whether a level can be finished.
#pragma once

#include "scene/read/cells.h"

void route_check(loader *l, rows *all, const census *found);
