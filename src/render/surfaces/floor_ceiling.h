// Floor casting: draws floors and ceilings row by row, and then the sky.
#pragma once

#include "render/frame_plan.h"

// Draws one band or more, and marks their sky maps. It skips most of what walls will cover.
void floor_ceiling_draw(const frame_plan *plan, row_range rows);
