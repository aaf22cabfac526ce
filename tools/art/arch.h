// A blind arch: a round-headed niche lined with star tiles, in a striped surround.
#ifndef ART_ARCH_H
#define ART_ARCH_H

#include "canvas.h"

#include <stdint.h>

/// Cuts the arch into the middle of a wall. It stands on the plinth.
void arch_paint(canvas *c, uint32_t seed);

#endif
