// Warns of characters that a game would draw, but that the font lacks.
#pragma once

#include "format/parse/header.h"

void glyphs_check(loader *l, const header *h);
