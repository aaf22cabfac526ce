// Finds the word that a misspelt one probably stands for, by edit distance.
#pragma once

#include "base/span.h"

enum { SPELLING_TOO_FAR = 1000 };

// The Damerau-Levenshtein distance: insertions, deletions, changes and swaps, ignoring case.
// SPELLING_TOO_FAR if it is too large for a typo in a word of that length.
unsigned spelling_distance(span typed, span known);

// The known word that is nearest to `typed`, or NULL if all are too far.
const char *spelling_nearest(span typed, const char *const *known, size_t count);
