// Draws the path from the player to a hole, as a finding's excerpt:
//
//      9 | 1N··01
//     10 | 111·11
//        |    ^
#pragma once

#include "format/check/flood_fill.h"
#include "format/parse/rows.h"

// If the whole path would not fit on a screen, it draws only the end.
void leak_path_draw(entry *e, const rows *all, const grid *g, const flood_fill *s, ptrdiff_t hole);
