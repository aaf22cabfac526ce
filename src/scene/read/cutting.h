// Cuts the pictures of a TILE into their frames.
#pragma once

#include "scene/read/properties.h"

void cutting_apply(loader *l, const draft *d);
