#include "render/surfaces/span_batch.h"

#include <string.h>

void span_batch_begin(span_batch *b, const frame_plan *plan, point eye, plane on) {
    b->plan = plan;
    b->count = b->samples.count = 0;
    b->samples.ambient = plan->ambient;
    light_sampler_begin(&b->sampler, plan->view, eye, on);
}

// The kernel reads on to the end of a vector.
static void clear_tail(light_samples *s) {
    const size_t bytes = WIDEST_VECTOR * sizeof(uint32_t);
    for (size_t corner = 0; corner < COUNT_OF(s->corners); corner++) {
        memset(s->corners[corner] + s->count, 0, bytes);
    }
    memset(s->x + s->count, 0, bytes);
    memset(s->y + s->count, 0, bytes);
    memset(s->transmittance + s->count, 0, bytes);
    memset(s->reciprocal + s->count, 0, bytes);
}

void span_batch_flush(span_batch *b) {
    light_ramps ramps;
    if (b->samples.count > 0) {
        sample_addresses at;
        clear_tail(&b->samples);
        b->plan->kernel->locate_samples(&b->samples, &b->plan->scene->lightmap, &at);
        light_sampler_read(&b->sampler, &at, &b->samples);
        b->plan->kernel->make_ramps(&b->samples, &ramps);
    }
    b->plan->kernel->spans(b->spans, b->count, &ramps, b->plan->target.stride);
    b->count = b->samples.count = 0;
}
