// Floor casting: draws floors and ceilings row by row, and then the sky.
#pragma once

#include "render/frame_plan.h"

// Draws one band. It skips most of what walls will cover. `sky` may be NULL.
void floor_ceiling_draw(const frame_plan *plan, row_range rows, sky_map *sky);
