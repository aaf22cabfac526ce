// Ambient sounds of sprites. The loops are short, so they avoid anything that stands out.
#include "ensemble.h"
#include "instrument.h"
#include "sound_defs.h"

static void fire(track *t) {
    wash(t, 140, 0.5, 0.8);
    wash(t, 1500, 0.07, 0.4);
    for (int i = 0; i < 34; i++) {
        const double at = 0.8 * (1 + track_random(t));
        const double size = track_random(t);
        const double pitch = 2600 + 1400 * track_random(t);
        band_noise(t, (note){at, 0.014, pitch, .gain = 0.3 + 1.6 * size * size, .decay = 3}, 1.2);
    }
}

// A bubble rings, and its pitch rises as it nears the surface.
static void fountain(track *t) {
    wash(t, 2800, 0.2, 0.5);
    for (int i = 0; i < 150; i++) {
        const double at = 0.004 * (2 * i + 1 + track_random(t));
        const double pitch = 1000 / (1 + 0.68 * track_random(t));
        tone(t, (note){at, 0.012 + 24 / pitch, pitch, 1.4 * pitch, 0.3, .decay = 2});
    }
}

// Pairs of tones beat against each other, an integer number of times in the loop.
static void portal(track *t) {
    static const double pitches[] = {73, 74, 147, 149, 220, 221, 440, 443, 587, 592, 880, 884};
    for (int i = 0; i < (int)COUNT_OF(pitches); i++) {
        for (int half = 0; half < 2; half++) {
            tone(t, (note){i / 12.0 + half, 2, pitches[i], 0, 1.0 / (3 + i), 0.5, 1});
        }
    }
    wash(t, 1175, 0.04, 12);
}

static const sound sounds[] = {
    {"hum-fire", fire, 1.6, -24, 0.2, .loops = true},
    {"hum-fountain", fountain, 1.2, -25, 0.5, .loops = true},
    {"hum-portal", portal, 1, -20, 0.5, .loops = true, .half_rate = true},
};

const collection citadel_ambient_loops = {sounds, COUNT_OF(sounds)};
