// Reads the lightmap at many points of one plane.
#pragma once

#include "render/frame_plan.h"
#include "render/surfaces/plane.h"

enum { SUMMED_CELLS = 8 };

// The light of a cell that doors or a lift affect. Neighbouring rows cross the same few.
typedef struct summed_cell {
    const cell_light *key;
    light_square square;
} summed_cell;

typedef struct light_sampler {
    const view *view;
    point eye;
    plane plane;
    int32_t level;
    summed_cell summed[SUMMED_CELLS];
} light_sampler;

void light_sampler_begin(light_sampler *l, const view *v, point eye, plane on);

// Sets the samples' corners.
void light_sampler_read(light_sampler *l, const sample_addresses *at, light_samples *samples);
