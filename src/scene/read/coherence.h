// What can be judged only once the elements and the map have all been read.
#pragma once

#include "scene/read/rows.h"

void coherence_check(loader *l, const header *h, const rows *all);
