// Finds the wall in each of some neighbouring columns, and runs the DDA for as few as it can.
#pragma once

#include "render/visibility/wall_ray.h"

enum { CAST_MAX_COLUMNS = 128 };

// Fills in `hits[0]` to `hits[count - 1]`, for the columns from `first` on.
void cast_columns(const cub_scene *scene, const camera *c, int32_t first, int32_t count, hit *hits);
