// Finds the wall in each of some neighbouring columns, and casts as few rays as it can.
#pragma once

#include "render/visibility/wall_ray.h"

enum { CAST_MAX_COLUMNS = 128 };

// Neighbouring columns whose rays all end on one face. Each run starts where the one before ends.
typedef struct face_run {
    hit hit;       // of one of them
    int32_t right; // the column after its last, counted from the cast's first
} face_run;

// Casts the `count` columns from `first` on. Returns the number of runs, which is at most `count`.
int32_t cast_columns(const cub_scene *scene, const camera *c, int32_t first, int32_t count,
                     face_run *runs);
