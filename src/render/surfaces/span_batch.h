// Collects spans and their samples of light, so that a kernel takes many in one call.
#pragma once

#include "render/surfaces/light_sampling.h"

enum { BATCH_SPANS = 64 };

// Its spans all show one plane to one camera.
typedef struct span_batch {
    const frame_plan *plan;
    int32_t count;
    floor_span spans[BATCH_SPANS];
    light_samples samples;
    light_sampler sampler;
} span_batch;

void span_batch_begin(span_batch *b, const frame_plan *plan, point eye, plane on);

// Draws the spans that are waiting.
void span_batch_flush(span_batch *b);

// The place for the next span, which the caller fills in.
static inline floor_span *span_batch_add(span_batch *b) {
    if (b->count == BATCH_SPANS) {
        span_batch_flush(b);
    }
    return &b->spans[b->count++];
}

// The most pixels of a span that has such ramps.
static inline int32_t lit_span_limit(int32_t ramp_pixels) {
    return MIN(ramp_pixels * (MAX_SAMPLES / 2), MAX_SPAN_PIXELS);
}

// Like span_batch_add, for all of scanline `i`, under lamps. It sets the span's light. All of the
// scanline must be in view, so that no wall stands between two samples.
static inline floor_span *span_batch_add_lit(span_batch *b, const scanlines *lines, ptrdiff_t i) {
    light_samples *s = &b->samples;
    if (s->count + lines->ramp_count[i] >= MAX_SAMPLES) {
        span_batch_flush(b);
    }
    floor_span *fs = span_batch_add(b);
    fs->ramp_pixels = lines->ramp_pixels[i];
    fs->first_ramp = s->count;
    fs->shade = (shade){.fog_color = lines->fog_color[i]};
    b->plan->kernel->place_samples(s, lines, i);
    const int32_t last = s->count + lines->ramp_count[i];
    s->x[last] = lines->x.last[i];
    s->y[last] = lines->y.last[i];
    s->reciprocal[last - 1] = lines->last_reciprocal[i];
    s->reciprocal[last] = 0;
    s->count = last + 1;
    return fs;
}
