// Ctrl-C and its like only raise a flag here. Every wait looks at it, so the tester unwinds by its
// usual path, and ends its children and removes its files on the way.
#pragma once

#include <stdbool.h>

void interrupt_catch(void);

// Stops the run for a reason of our own, which the caller has already given.
void interrupt_raise(void);
bool interrupted(void);
