// A word that must be one of a few.
#pragma once

#include "diag/diag.h"

// Its index, or else `count` and a finding that calls it a `noun`.
size_t choice_read(diag *d, place word, const char *noun, const char *const *known, size_t count);

// Gives the latest finding the nearest word for its help, or else all of them.
void choice_advise(diag *d, span typed, const char *const *known, size_t count);
