// The sky is a panorama on a cylinder round the eye, endlessly far away.
#pragma once

#include "base/limits.h"
#include "render/camera.h"
#include "render/kernels/kernel.h"

enum { MOST_GROUPS = LIMIT_FRAME_SIDE / GROUP_COLUMNS };

// The direction of each column of a lens, as a sky_band wants it, up to the end of the last group.
typedef struct compass {
    uint32_t *bearings;
    float *slants;
} compass;

// Where the ceiling of each patch of a band is sky, whether or not a wall hides it.
typedef struct sky_map {
    stencil *patches;
} sky_map;

// If memory runs out, the arena knows.
void compass_create(compass *c, arena *storage, const projection *l);

sky_band sky_band_at(const view *v, const camera *c, const compass *directions, int32_t top);

void sky_map_mark(sky_map *m, int32_t row, int32_t left, int32_t right);
