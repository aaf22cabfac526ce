// Warns of characters that a game would draw, but that the font lacks.
#pragma once

#include "format/parse/header.h"

void glyphs_check(loader *l, const header *h);

// The same for one text. `what` names it in the finding.
void glyphs_check_words(diag *d, place words, const char *what);
