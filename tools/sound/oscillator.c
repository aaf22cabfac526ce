// The instruments that start from a plain wave, or from noise, and filter it.
#include "instrument.h"

#include "filter.h"

#include <math.h>

// A sawtooth whose corner is rounded off with a polynomial, so that it does not alias.
static double saw(double *phase, double hertz) {
    const double step = hertz / SAMPLE_RATE;
    *phase = fmod(*phase + step, 1);
    const double after = fmax(1 - *phase / step, 0);
    const double before = fmax(1 - (1 - *phase) / step, 0);
    return 2 * *phase - 1 + after * after - before * before;
}

static double vibrato(int index, double depth) {
    return 1 + depth * sin(TAU * 5.2 * index / SAMPLE_RATE);
}

void tone(track *t, note n) {
    double phase = 0;
    for (int i = 0; i < samples_in(n.length); i++) {
        track_add(t, &n, i, 0.8 * sin(phase) * note_level(&n, i));
        phase += TAU * note_pitch(&n, i) / SAMPLE_RATE;
    }
}

void bow(track *t, note n) {
    double phases[] = {0, 0.21, 0.74};
    filter body = {0};
    for (int i = 0; i < samples_in(n.length); i++) {
        const double pitch = note_pitch(&n, i);
        double sum = saw(&phases[0], pitch * vibrato(i, 0.002));
        sum += 0.6 * saw(&phases[1], pitch * 1.004);
        sum += 0.6 * saw(&phases[2], pitch * 0.997);
        track_add(t, &n, i, 0.7 * filter_low(&body, sum, 400 + 2 * pitch, 0.8) * note_level(&n, i));
    }
}

void horn(track *t, note n) {
    double phase = 0;
    filter bell = {0};
    for (int i = 0; i < samples_in(n.length); i++) {
        const double level = note_level(&n, i);
        const double lips =
            1 - 0.03 * exp(-i / (0.02 * SAMPLE_RATE)); // the pitch starts a little flat
        const double pitch = note_pitch(&n, i) * lips * vibrato(i, 0.003);
        const double cutoff = pitch * (1.5 + 4 * level / n.gain);
        track_add(t, &n, i, filter_low(&bell, saw(&phase, pitch), cutoff, 1.1) * level);
    }
}

void band_noise(track *t, note n, double q) {
    filter band = {0};
    filter low = {0};
    for (int i = 0; i < samples_in(n.length); i++) {
        const double pitch = note_pitch(&n, i);
        // A narrow band holds less of the noise's power.
        const double noise = track_random(t) * 0.5 * sqrt(q * SAMPLE_RATE / pitch);
        const double sound = filter_low(&low, filter_band(&band, noise, pitch, q), 4 * pitch, 0.7);
        track_add(t, &n, i, sound * note_level(&n, i));
    }
}
