// Collects spans and their samples of light, so that a kernel takes many in one call.
#pragma once

#include "render/frame_plan.h"
#include "render/surfaces/plane.h"

enum { BATCH_SPANS = 32, SUMMED_CELLS = 8 };

// The light of a cell that doors or a lift affect. Neighbouring rows cross the same few.
typedef struct summed_cell {
    const cell_light *key;
    light_square square;
} summed_cell;

// Its spans all show one plane to one camera. In a flat scene they may show both.
typedef struct span_batch {
    const frame_plan *plan;
    const camera *camera;
    plane plane; // only in a scene with heights
    int32_t light_level;
    int32_t count;
    floor_span spans[BATCH_SPANS];
    light_samples samples;
    summed_cell summed[SUMMED_CELLS];
} span_batch;

void span_batch_begin(span_batch *b, const frame_plan *plan, const camera *c, plane on);

// The place for the next span, which the caller fills in.
floor_span *span_batch_add(span_batch *b);

// How many pixels lie between two samples of light, where a cell is this wide.
int32_t ramp_pixels_for(double cell_width);

// The most pixels of a span that has such ramps.
static inline int32_t lit_span_limit(int32_t ramp_pixels) {
    return MIN(ramp_pixels * (MAX_SAMPLES / 2), MAX_SPAN_PIXELS);
}

// The same for a span under lamps, whose first and last pixels show these points of the map. It
// sets the span's count and its ramps. All of the span must be in view, so that no wall stands
// between two samples.
floor_span *span_batch_add_lit(span_batch *b, int32_t count, int32_t ramp_pixels, point first,
                               point last, int32_t transmittance);

// Draws the spans that are waiting.
void span_batch_flush(span_batch *b);
