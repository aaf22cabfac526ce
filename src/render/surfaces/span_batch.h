// Collects spans and their samples of light, so that a kernel takes many in one call.
#pragma once

#include "render/surfaces/light_sampling.h"

enum { BATCH_SPANS = 32 };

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

typedef uint32_t four_samples __attribute__((vector_size(4 * sizeof(uint32_t))));

// 0, 1, 2 and 3 times the step. Not every processor can multiply such vectors.
static inline four_samples steps_from_0(four_samples step) {
    return (step & (four_samples){0, UINT32_MAX, 0, UINT32_MAX}) +
           (2 * step & (four_samples){0, 0, UINT32_MAX, UINT32_MAX});
}

// Like span_batch_add, for all of scanline `i`, under lamps. It sets the span's light. All of the
// scanline must be in view, so that no wall stands between two samples.
static inline floor_span *span_batch_add_lit(span_batch *b, const scanlines *lines, ptrdiff_t i) {
    light_samples *s = &b->samples;
    if (s->count + lines->ramp_count[i] >= MAX_SAMPLES) {
        span_batch_flush(b);
    }
    floor_span *fs = span_batch_add(b);
    const ptrdiff_t first = s->count;
    const ptrdiff_t end = first + lines->ramp_count[i];
    fs->ramp_pixels = lines->ramp_pixels[i];
    fs->first_ramp = s->count;
    fs->shade = (shade){.fog_color = lines->fog_color[i]};
    s->count = (int32_t)end + 1;

    // Four at a time are as quick as one, and those past the end are overwritten.
    const four_samples none = {0};
    const four_samples x_step = none + lines->x.ramp_step[i];
    const four_samples y_step = none + lines->y.ramp_step[i];
    const four_samples transmittance = none + (uint32_t)lines->transmittance[i];
    const four_samples reciprocal = none + (uint32_t)lines->reciprocal[i];
    four_samples x = lines->x.first[i] + steps_from_0(x_step);
    four_samples y = lines->y.first[i] + steps_from_0(y_step);
    for (ptrdiff_t n = first; n <= end; n += 4, x += 4 * x_step, y += 4 * y_step) {
        memcpy(s->x + n, &x, sizeof x);
        memcpy(s->y + n, &y, sizeof y);
        memcpy(s->transmittance + n, &transmittance, sizeof transmittance);
        memcpy(s->reciprocal + n, &reciprocal, sizeof reciprocal);
    }
    s->x[end] = lines->x.last[i];
    s->y[end] = lines->y.last[i];
    s->reciprocal[end - 1] = lines->last_reciprocal[i];
    s->reciprocal[end] = 0;
    return fs;
}
