#include "track.h"

#include <math.h>
#include <stdlib.h>

bool track_create(track *t, double seconds, bool loops) {
    *t = (track){.count = samples_in(seconds), .loops = loops, .dice = 0x9E3779B9};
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
    t->dice ^= t->dice << 13;
    t->dice ^= t->dice >> 17;
    t->dice ^= t->dice << 5;
    return t->dice / 2147483648.0 - 1;
}

int samples_in(double seconds) {
    return (int)(seconds * RATE + 0.5);
}

double note_pitch(const note *n, int index) {
    return n->to > 0 ? n->pitch * pow(n->to / n->pitch, index / (n->length * RATE)) : n->pitch;
}

double note_level(const note *n, int index) {
    const double count = samples_in(n->length);
    // An edge any steeper than these is heard as a click.
    const double swell = fmax(n->rise * count, 0.001 * RATE);
    const double release = fmin((count - index) / (0.01 * RATE), 1);
    if (index < swell) {
        return n->gain * release * sin(TAU / 4 * index / swell);
    }
    return n->gain * release * pow((count - index) / (count - swell), n->fall);
}
