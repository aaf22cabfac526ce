// Guesses what a line that is no element was meant to be.
#pragma once

#include "scene/read/elements.h"

// Gives the latest finding its help. Returns the element that was meant, or ELEMENT_COUNT.
element_id near_miss_advise(diag *d, span content);
