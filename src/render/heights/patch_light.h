// Far from a lamp, or close to a face, the light changes too little within a patch for a pixel to
// show it. Each patch can then have the light of its middle row, and be drawn without slopes.
#pragma once

#include "render/kernels/kernel.h"

// A group's light, in 16 bits, which any processor can multiply in vectors.
typedef struct patch_light {
    int16_t top[GROUP_COLUMNS], steps[GROUP_COLUMNS]; // a strip's first row, and how many follow
    int16_t at_top[CHANNELS][GROUP_COLUMNS];
    int16_t slopes[CHANNELS][GROUP_COLUMNS];
} patch_light;

// False if a slope is too steep.
bool patch_light_begin(patch_light *l, const strip_group *g, const strip_slopes *slopes);

// Gives each strip the light of the one of its rows that is nearest to the patch's middle.
void patch_light_apply(const patch_light *l, strip_group *g, row_range rows);
