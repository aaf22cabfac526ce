// Warns of what the ground beside it hides: a low room, a portal or a switch.
#pragma once

#include "format/parse/rows.h"

// The scene must have its heights.
void buried_check(loader *l, rows *all);
