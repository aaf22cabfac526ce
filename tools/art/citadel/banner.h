// A swallow-tailed banner with the citadel's star, hung from a rod in the middle of a wall.
#ifndef ART_CITADEL_BANNER_H
#define ART_CITADEL_BANNER_H

#include "canvas.h"

void banner_hang(canvas *c, ramp dye);

#endif
