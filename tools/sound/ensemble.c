#include "ensemble.h"

#include "instrument.h"

void choir(track *t, note n) {
    voice(t, n, (vocal_tract){1.05, 0.03, 0.12}, OO, OH);
    n.pitch *= 1.005;
    voice(t, n, (vocal_tract){0.95, 0.03, 0.12}, OH, OO);
}

void bell(track *t, note n) {
    strike(t, n, BELL);
}

void drum(track *t, note n) {
    tone(t, (note){n.at, 0.3, 1.5 * n.pitch, 0.6 * n.pitch, n.gain, .decay = 3});
    strike(t, (note){n.at, 0.14, 2 * n.pitch, .gain = 0.5 * n.gain}, WOOD);
}

// Four gusts overlap so that their powers add up to a nearly steady one.
void wash(track *t, double pitch, double gain, double q) {
    const double seconds = (double)t->count / SAMPLE_RATE;
    for (int i = 0; i < 4; i++) {
        band_noise(t, (note){i * seconds / 4, seconds, pitch, 0, gain, 0.5, 0.7}, q);
    }
}
