// The frame is drawn in bands of a few rows, each from left to right, so that memory is written
// almost in order. Bands share nothing that changes, so any thread may draw any of them.
#pragma once

#include "render/frame_plan.h"

// Draws BAND_ROWS rows from `top` on, or as many as the frame has left.
void band_draw(const frame_plan *plan, int32_t top);

// Draws a later batch of sprites over those rows, with the door panels that lie between them.
void band_draw_batch(const frame_plan *plan, int32_t top);
