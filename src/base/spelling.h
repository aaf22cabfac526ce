// Finds the word that someone probably meant.
#pragma once

#include "base/span.h"

enum { SPELLING_TOO_FAR = 1000 };

// The insertions, deletions, changes and swaps between two words, ignoring letter case.
// SPELLING_TOO_FAR if they are too many for a slip in a word of that length.
unsigned spelling_distance(span typed, span known);

// The known word that is nearest to `typed`, or NULL if all are too far.
const char *spelling_nearest(span typed, const char *const *known, size_t count);
