// Modal synthesis: a struck body rings at a few frequencies, and the higher ones die sooner. Their
// ratios tell the ear what it is made of.
#include "instrument.h"

#include <math.h>

enum { MODES = 6 };

static const struct {
    double ratios[MODES];
    double damping; // how much faster each mode dies than the one below
    double knock;   // the noise of the blow itself
    double ring;    // in seconds, for a small piece
} bodies[] = {
    [WOOD] = {{1, 1.58, 2.31, 3.42, 4.87, 6.6}, 1.6, 0.5, 0.04},
    [STONE] = {{1, 1.37, 1.93, 2.61, 3.3, 4.45}, 1.2, 1.1, 0.035},
    [IRON] = {{1, 1.47, 2.09, 2.76, 4.07, 5.4}, 0.4, 0.4, 0.09},
    [BELL] = {{1, 2, 2.4, 3, 4.02, 5.43}, 0.9, 0.08, 0.3},
    [GLASS] = {{1, 2.005, 3.01, 4.25, 6.63, 9.38}, 1.5, 0.03, 0.16},
};

void strike(track *t, note n, material m) {
    for (int i = 0; i < MODES; i++) {
        const double pitch = n.pitch * bodies[m].ratios[i];
        if (pitch < 0.45 * SAMPLE_RATE) {
            tone(t, (note){n.at, n.length, pitch, .gain = n.gain / (1.3 + 0.8 * i),
                           .decay = 2.5 + bodies[m].damping * i});
        }
    }
    const double hardness = fmin(5 * n.pitch, 6000);
    band_noise(t, (note){n.at, 0.03, hardness, .gain = n.gain * bodies[m].knock, .decay = 3}, 0.7);
}

void rattle(track *t, note n, material m, int blows) {
    for (int i = 0; i < blows; i++) {
        const int index = samples_in(n.length * (i + 0.45 + 0.45 * track_random(t)) / blows);
        const double pitch = note_pitch(&n, index) * exp2(0.4 * track_random(t));
        const double gain = note_level(&n, index) * (0.7 + 0.3 * track_random(t));
        strike(t, (note){n.at + (double)index / SAMPLE_RATE, bodies[m].ring, pitch, .gain = gain},
               m);
    }
}
