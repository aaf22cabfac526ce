// The wind, the clockwork and the great bell.
#include "ensemble.h"
#include "instrument.h"
#include "sound_defs.h"

// Gusts that rise and fall over a steady roar.
static void wind(track *t) {
    wash(t, 190, 0.4, 0.9);
    band_noise(t, (note){0, 3.2, 380, 640, 0.6, 0.6, 1}, 6);
    band_noise(t, (note){2, 3, 620, 330, 0.5, 0.35, 1}, 7);
    band_noise(t, (note){3.4, 2.6, 760, 1080, 0.22, 0.5, 1}, 14);
}

// An escapement ticks over the rumble of the wheels.
static void gears(track *t) {
    wash(t, 95, 0.3, 2);
    for (int i = 0; i < 16; i++) {
        strike(t, (note){0.1 * i, 0.05, 900 + 60 * track_random(t), .gain = 0.16}, IRON);
    }
    strike(t, (note){0.05, 0.16, 310, .gain = 1}, WOOD);
    strike(t, (note){0.85, 0.16, 233, .gain = 1}, WOOD);
}

// A bell is never quite round, so each of its modes is two that beat. It hums an octave below.
static void great_bell(track *t) {
    strike(t, (note){0, 3, 146.8, .gain = 1}, BELL);
    strike(t, (note){0, 3, 147.9, .gain = 0.6}, BELL);
    strike(t, (note){0, 0.5, 587, .gain = 0.4}, IRON);
    tone(t, (note){0, 3, 73.4, 0, 0.5, 0.02, 1.5});
}

static const sound sounds[] = {
    {"hum-wind", wind, 5, -22, 0.4, .loops = true, .half_rate = true},
    {"hum-gears", gears, 1.6, -23, 0.5, .loops = true, .half_rate = true},
    {"bell", great_bell, 3, -11, 0.8, .half_rate = true},
};

const collection aerie_ambience = {sounds, COUNT_OF(sounds)};
