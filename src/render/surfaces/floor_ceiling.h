// Floors, ceilings and the sky, drawn row by row.
#pragma once

#include "render/frame_plan.h"

// Draws `rows` rows from `top` on, but for most of what walls will cover. `sky` may be NULL.
void floor_ceiling_draw(const frame_plan *plan, int32_t top, int32_t rows, sky_map *sky);
