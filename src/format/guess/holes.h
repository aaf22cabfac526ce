// Closes a map that is open.
#pragma once

#include "format/guess/guesses.h"

void holes_close(loader *l, guesses *g);
