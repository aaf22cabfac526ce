// Blends sprites and see-through doors over a band, from far to near: the painter's algorithm.
#pragma once

#include "render/frame_plan.h"

// `sky` is only read if the sprites need it.
void compositor_draw(const frame_plan *plan, int32_t top, const sky_map *sky);
