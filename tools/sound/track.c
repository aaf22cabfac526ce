#include "track.h"

#include <math.h>
#include <stdlib.h>

bool track_create(track *t, double seconds, bool loops) {
    *t = (track){.count = samples_in(seconds), .loops = loops, .rng_state = 0x9E3779B9};
    t->samples = calloc((size_t)t->count, sizeof *t->samples);
    return t->samples != NULL;
}

void track_destroy(track *t) {
    free(t->samples);
}

void track_add(track *t, const note *n, int index, double value) {
    const int at = samples_in(n->at) + index;
    if (t->loops || at < t->count) {
        t->samples[at % t->count] += value;
    }
}

// Marsaglia's xorshift.
double track_random(track *t) {
    t->rng_state ^= t->rng_state << 13;
    t->rng_state ^= t->rng_state >> 17;
    t->rng_state ^= t->rng_state << 5;
    return t->rng_state / 2147483648.0 - 1;
}

int samples_in(double seconds) {
    return (int)(seconds * SAMPLE_RATE + 0.5);
}

double note_pitch(const note *n, int index) {
    return n->to > 0 ? n->pitch * pow(n->to / n->pitch, index / (n->length * SAMPLE_RATE))
                     : n->pitch;
}

double note_level(const note *n, int index) {
    const double count = samples_in(n->length);
    // An edge any steeper than these is heard as a click.
    const double swell = fmax(n->attack * count, 0.001 * SAMPLE_RATE);
    const double release = fmin((count - index) / (0.01 * SAMPLE_RATE), 1);
    if (index < swell) {
        return n->gain * release * sin(TAU / 4 * index / swell);
    }
    return n->gain * release * pow((count - index) / (count - swell), n->decay);
}
