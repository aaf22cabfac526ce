// The lines of a file that a finding shows, and the caret under them:
//
//      6 | C 255,256,0
//        |       ^^^
#pragma once

#include "base/lines.h"
#include "diag/report.h"

// Shows `at` in its line. A long line is cropped around it.
void excerpt_draw(entry *e, line whole, span at);

// The pieces, for a finding that draws its own excerpt. The margin is as wide as the
// `largest` line number needs, and is blank for number 0.
void excerpt_margin(text *out, uint32_t number, uint32_t largest);
// Adds one character in a form that can be seen, and returns the columns that it takes.
size_t excerpt_character(text *out, span character);
void excerpt_caret(entry *e, uint32_t largest, size_t indent, size_t width);
