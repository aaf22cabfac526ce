// The sky is a panorama on a cylinder round the eye, infinitely far away.
#pragma once

#include "base/limits.h"
#include "render/camera.h"
#include "render/kernels/kernel.h"

enum { MAX_GROUPS = LIMIT_FRAME_SIDE / GROUP_COLUMNS };

// Each column's angle from the view axis, and its cosine, up to the end of the last group.
typedef struct sky_columns {
    uint32_t *angles;
    uint32_t *mirrored_angles;
    float *cosines;
} sky_columns;

// Where the ceiling of each patch of a band is sky, whether or not a wall hides it.
typedef struct sky_map {
    stencil *patches;
} sky_map;

// If memory runs out, it sets `storage->failed`.
void sky_columns_create(sky_columns *c, arena *storage, const projection *l);

sky_band sky_band_at(const view *v, const camera *c, const sky_columns *directions, row_range rows);

void sky_map_mark(sky_map m, int32_t row, int32_t left, int32_t right);
