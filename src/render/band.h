// The frame is drawn in bands of a few rows, each from left to right, so that memory is written
// almost in order. Bands share nothing that changes, so any thread may draw any of them.
#pragma once

#include "render/frame_plan.h"

// Draws one band, or several that follow each other. Each step is then taken for all of them in
// turn, while its code is in the cache.
void bands_draw(const frame_plan *plan, row_range rows);

// Draws a later batch of sprites over those rows, with the door panels that lie between them.
void bands_draw_batch(const frame_plan *plan, row_range rows);
