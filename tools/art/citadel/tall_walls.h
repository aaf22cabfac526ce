// The masonry that levers, signs and windows are set into.
#ifndef ART_CITADEL_TALL_WALLS_H
#define ART_CITADEL_TALL_WALLS_H

#include "canvas.h"

#include <stdint.h>

/// With this seed the blocks continue those of wall_blocks.png.
enum { TALL_WALL_GRANITE_SEED = 142 };

/// Granite blocks that tile both ways. They are not lit yet.
void tall_wall_granite(canvas *c, uint32_t seed);

#endif
