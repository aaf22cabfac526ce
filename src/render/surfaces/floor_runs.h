// Finds the runs of pixels that no wall covers. Sampling light is costly, and most of all far away,
// so a shaded scene draws nothing behind a wall.
#pragma once

#include "render/surfaces/floor_scanline.h"

// Adds those of one band to the queue.
void floor_runs_find(scanline_queue *q, row_range rows);
