// Floors that other floors are built upon. Neither is lit yet.
#ifndef ART_CITADEL_PAVING_H
#define ART_CITADEL_PAVING_H

#include "canvas.h"

#include <stdint.h>

/// Flagstones of several sizes, laid so that no joint runs right across.
void paving_flags(canvas *c, uint32_t seed, ramp material, float tone);

/// Turns the joints and their edges green, in patches.
void paving_moss(canvas *c, uint32_t seed);

#endif
