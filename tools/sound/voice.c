// A voice is a train of pulses from the vocal folds, heard through the resonances of the throat and
// mouth. Those are the formants, and where they lie makes the vowel.
#include "instrument.h"

#include "filter.h"

#include <math.h>

enum { FORMANTS = 3 };

static const double formants[][FORMANTS] = {
    [AH] = {730, 1090, 2440}, [EH] = {530, 1840, 2480}, [EE] = {270, 2290, 3010},
    [OH] = {500, 840, 2410},  [OO] = {300, 870, 2240},
};

// The change in the flow of air: the folds open slowly and snap shut. The snap is spread over a
// few samples, so that it does not alias.
static double pulse(double phase, double step) {
    const double ramp = phase * phase * phase;
    return 0.25 - ramp * fmin((1 - phase) / (2 * step), 1);
}

void voice(track *t, note n, vocal_tract tract, vowel from, vowel to) {
    static const double weights[FORMANTS] = {1, 1.1, 0.9};
    filter mouth[FORMANTS] = {{0}};
    const int count = samples_in(n.length);
    double phase = 0;
    double jitter = 1;
    double shimmer = 1;
    for (int i = 0; i < count; i++) {
        const double pitch = note_pitch(&n, i);
        const double step =
            pitch * jitter * (1 + 0.007 * sin(TAU * 5.5 * i / SAMPLE_RATE)) / SAMPLE_RATE;
        phase += step;
        if (phase >= 1) {
            phase -= 1;
            jitter = 1 + 0.16 * tract.rasp * track_random(t);
            shimmer = 1 + 0.7 * tract.rasp * track_random(t);
        }
        const double air = 0.6 * track_random(t) * (0.4 + phase);
        const double folds = pulse(phase, step) * shimmer * sqrt(700 / (tract.size * pitch));
        const double source = folds * (1 - tract.breath) + air * tract.breath;
        double sum = 0.06 * folds * (1 - tract.breath); // the chest
        for (int k = 0; k < FORMANTS; k++) {
            const double hertz =
                formants[from][k] + (formants[to][k] - formants[from][k]) * i / count;
            sum += weights[k] * filter_band(&mouth[k], source, hertz / tract.size, 6 + 3 * k);
        }
        track_add(t, &n, i, 3 * sum * note_level(&n, i));
    }
}
