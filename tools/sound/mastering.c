#include "mastering.h"

#include "filter.h"

#include <math.h>

#define CEILING 0.89 // -1 dB, which leaves room for a player's resampling

static void apply(track *t, double (*pass)(filter *, double, double, double), double hertz) {
    filter f = {0};
    for (int i = 0; t->loops && i < t->count; i++) {
        pass(&f, t->samples[i], hertz, 0.7);
    }
    for (int i = 0; i < t->count; i++) {
        t->samples[i] = pass(&f, t->samples[i], hertz, 0.7);
    }
}

static double loudest_level(const track *t) {
    const int window = SAMPLE_RATE / 10;
    double energy = 0;
    double most = 0;
    for (int i = 0; i < t->count; i++) {
        const double leaving = i < window ? 0 : t->samples[i - window];
        energy += t->samples[i] * t->samples[i] - leaving * leaving;
        most = fmax(most, energy);
    }
    return sqrt(most / window);
}

void master_finish(track *t, double decibels) {
    apply(t, filter_high, 35);
    const double gain = pow(10, decibels / 20) / loudest_level(t);
    for (int i = 0; i < t->count; i++) {
        const double left = t->loops ? 1 : fmin((t->count - 1 - i) / (0.2 * t->count), 1);
        const double fade = left * left * (3 - 2 * left);
        t->samples[i] = CEILING * tanh(t->samples[i] * gain * fade / CEILING);
    }
}

void master_downsample(track *t) {
    for (int i = 0; i < 4; i++) {
        apply(t, filter_low, 0.21 * SAMPLE_RATE);
    }
    t->count /= 2;
    for (int i = 0; i < t->count; i++) {
        t->samples[i] = t->samples[2 * i];
    }
}

static void reverse(double *samples, int count) {
    for (int i = 0; i < count / 2; i++) {
        const double first = samples[i];
        samples[i] = samples[count - 1 - i];
        samples[count - 1 - i] = first;
    }
}

void master_move_loop_point(track *t) {
    int best = t->count;
    double least = INFINITY;
    // Only in the last moments, so that music still begins with its first beat.
    for (int at = t->count - SAMPLE_RATE / 20; at < t->count - 1; at++) {
        const double *s = &t->samples[at];
        const double level = fabs(s[-1]) + fabs(s[0]) + (fabs(s[-2]) + fabs(s[1])) / 2;
        if (level < least) {
            least = level;
            best = at;
        }
    }
    reverse(t->samples, best);
    reverse(t->samples + best, t->count - best);
    reverse(t->samples, t->count);
}
