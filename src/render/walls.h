// From the walls that rays hit to the strips that show them.
#pragma once

#include "render/cast.h"
#include "render/strips.h"

// Casts the `count` columns from `first` on, and fills in as many groups as they take.
void walls_project(const cub_scene *scene, const camera *c, int32_t first, int32_t count,
                   strip_group *groups);
