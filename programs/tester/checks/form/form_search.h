// Finds the form in which the program plays, with no trait that it can do without.
#pragma once

#include "tester/suite.h"

// Sets the suite's profile, and leaves its form in use. If nothing plays, that is the plain form.
// Returns how many forms were tried. Each gets a line in `log`, which may be NULL.
size_t form_search(suite *s, FILE *log);
