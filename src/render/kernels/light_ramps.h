// The lamps' light on some spans. It is sampled at even steps along each, and changes linearly from
// one sample to the next: that part of a span is a ramp. Both are structures of arrays.
#pragma once

#include "render/kernels/floor_span.h"

enum { MAX_RAMP_PIXELS = 128, MAX_SAMPLES = 256, RECIPROCAL_SHIFT = 15 };
enum { SAMPLE_ROOM = MAX_SAMPLES + 2 * WIDEST_VECTOR }; // a kernel may run on past the last

// A coordinate of the map, with 16 bits for its cell and 16 for its place in the cell.
typedef uint32_t map_place;
enum { PLACES = 1 << 16, STEP_PLACES = PLACES / LIGHT_STEPS };

typedef struct light_samples {
    int32_t count;
    light_rgb ambient;
    map_place x[SAMPLE_ROOM], y[SAMPLE_ROOM];
    // The four samples of the lightmap round each, as colours: north-west, north-east, south-west
    // and south-east.
    uint32_t corners[4][SAMPLE_ROOM];
    int32_t transmittance[SAMPLE_ROOM];
    int32_t reciprocal[SAMPLE_ROOM]; // of the pixels to the next sample
} light_samples;

static inline cell sampled_cell(const light_samples *s, ptrdiff_t i) {
    return (cell){(int32_t)(s->x[i] / PLACES), (int32_t)(s->y[i] / PLACES)};
}

// Where each is in the lightmap: its block, and then in bytes its cell in that block, and its
// north-west corner in the cell's square.
typedef struct sample_addresses {
    uint32_t block[SAMPLE_ROOM], cell[SAMPLE_ROOM], corner[SAMPLE_ROOM];
} sample_addresses;

// Ramp n starts at sample n. Its factors are packed as a shade's are, and so are their slopes from
// pixel to pixel. A slope is an integer, so the light may end a little below 0.
typedef struct light_ramps {
    uint32_t red_blue[SAMPLE_ROOM], green[SAMPLE_ROOM];
    uint32_t red_blue_slope[SAMPLE_ROOM], green_slope[SAMPLE_ROOM];
} light_ramps;
