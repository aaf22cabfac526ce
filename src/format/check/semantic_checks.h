// What can be judged only once the elements and the map have all been read.
#pragma once

#include "format/parse/rows.h"

void semantic_checks_run(loader *l, const header *h, const rows *all);
