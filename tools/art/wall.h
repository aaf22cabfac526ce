// The walls of the citadel. Each covers one face from floor to sky, tiles sideways, and paints
// every texel of the canvas.
#ifndef ART_WALL_H
#define ART_WALL_H

#include "canvas.h"

#include <stdint.h>

void wall_ashlar(canvas *c, uint32_t seed);
void wall_brick(canvas *c, uint32_t seed);
void wall_ivy(canvas *c, uint32_t seed);
void wall_arch(canvas *c, uint32_t seed);

#endif
