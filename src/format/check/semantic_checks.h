// The checks that need both the elements and the map.
#pragma once

#include "format/parse/rows.h"

void semantic_checks_run(loader *l, const header *h);

// The limits on what a map holds. Call it once the scene has its heights.
void semantic_checks_count(loader *l, const rows *all);
