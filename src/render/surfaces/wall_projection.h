// Projects the walls and doors that rays hit into strips.
#pragma once

#include "render/frame_plan.h"
#include "render/visibility/wedge_cast.h"

// Casts the `count` columns from `first` on, and fills in the plan's walls and panels for them.
void walls_project(const frame_plan *plan, int32_t first, int32_t count);

// Sets `walls_top`, `walls_bottom` and which stacks have panels, once every column is projected.
void walls_bound(frame_plan *plan);

// The box round every cell that a ray crosses, once every column is projected.
cell_box walls_visible_box(const frame_plan *plan);
