// The checks that need both the elements and the map.
#pragma once

#include "format/parse/rows.h"

void semantic_checks_run(loader *l, const header *h, const rows *all);
