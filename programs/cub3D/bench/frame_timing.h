// Times a scene's frames. The player turns once round on the spot, and each angle keeps its best
// time over the rounds, which leaves out whatever else the machine was doing. A memset of the same
// pixels is timed in the same way, as a unit that means the same on every machine.
#pragma once

#include "common/frames/offscreen.h"

enum { TIMING_ANGLES = 60 };

typedef struct timing {
    double frame_ms, memset_ms; // means over the angles
} timing;

timing timing_measure(const offscreen *c, cub_game *game, uint32_t rounds);
