// Blends sprites and see-through doors over a band, from far to near: the painter's algorithm.
#pragma once

#include "render/frame_plan.h"

void compositor_draw(const frame_plan *plan, int32_t top);
