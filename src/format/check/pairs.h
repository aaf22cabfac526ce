// Checks that each portal and each teleporter is one of a pair, and that a portal has one open
// side.
#pragma once

#include "format/parse/rows.h"

// Call it once the scene's mechanisms are listed.
void pairs_check(loader *l, rows *all);
