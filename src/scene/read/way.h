// Draws the way from the player to a hole, as a finding's excerpt:
//
//      9 | 1N··01
//     10 | 111·11
//        |    ^
#pragma once

#include "scene/read/rows.h"
#include "scene/read/survey.h"

// Where the whole way would not fit on a screen, it draws the end.
void way_draw(entry *e, const rows *all, const grid *g, const survey *s, ptrdiff_t hole);
