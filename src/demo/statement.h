// Cuts a demo into statements, one a line, and those into words. A word that begins with `#`
// starts a comment.
#pragma once

#include "demo/keywords.h"
#include "diag/diag.h"

// Takes the next line that holds more than a comment. Its `at` is that line, trimmed.
bool statement_next(lines *cursor, const source *s, place *statement);

// Cuts a word off the front of `rest`. It is empty if only a comment is left.
place statement_take_word(place *rest);

// If anything but a comment is left, it says so and returns false.
bool statement_end(diag *d, place rest);

// What the statement begins with, or KEYWORD_COUNT.
keyword statement_keyword(place statement);
