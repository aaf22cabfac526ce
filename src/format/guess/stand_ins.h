// Fills in whatever a guessed scene still lacks, so that it can be built and drawn.
#pragma once

#include "format/guess/guesses.h"

enum { STAND_IN_FLOOR = 0x5C5852, STAND_IN_CEILING = 0xA8BCD0 };

void stand_ins_fill(loader *l, guesses *g);
