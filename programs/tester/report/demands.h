// What the assignment's subject or its evaluation sheet demands, for a failure to quote.
#pragma once

#include "tester/results.h"

// Such as: The subject: "Pressing ESC must close the window and quit the program cleanly."
// Empty unless the check failed.
sentence demand_of(const result *r);
