// Levers, plates, lifts and teleporters. A note is {at, length, pitch, to, gain, attack, decay}.
#include "instrument.h"
#include "sound_defs.h"

static void lever(track *t) {
    for (int tooth = 0; tooth < 4; tooth++) {
        strike(t, (note){0.04 * tooth, 0.05, 900 - 70 * tooth, .gain = 0.45}, IRON);
    }
    strike(t, (note){0.18, 0.25, 185, .gain = 1}, IRON);
    strike(t, (note){0.18, 0.16, 90, .gain = 1}, WOOD);
}

static void plate(track *t) {
    band_noise(t, (note){0, 0.14, 420, 260, 0.4, 0.3, 0.6}, 1.5);
    strike(t, (note){0.11, 0.2, 95, .gain = 1.3}, STONE);
    strike(t, (note){0.15, 0.07, 760, .gain = 0.4}, IRON);
}

// The brake lets go, and a chain runs over a winch.
static void lift(track *t) {
    strike(t, (note){0, 0.22, 120, .gain = 1}, IRON);
    band_noise(t, (note){0.05, 1.2, 85, 130, 0.6, 0.2, 0.5}, 2);
    rattle(t, (note){0.08, 1.1, 1200, 1400, 0.2, 0.2, 0.6}, IRON, 36);
    for (int tooth = 0; tooth < 10; tooth++) {
        strike(
            t,
            (note){0.15 + 0.105 * tooth, 0.08, 230 + 25 * (tooth % 2), .gain = 0.6 - 0.04 * tooth},
            WOOD);
    }
}

static void teleport(track *t) {
    static const double pitches[] = {587, 880, 1175, 1760, 2349};
    band_noise(t, (note){0, 0.45, 300, 4200, 0.6, 0.35, 1}, 5);
    tone(t, (note){0, 0.35, 147, 880, 0.5, 0.2, 1});
    for (int i = 0; i < (int)COUNT_OF(pitches); i++) {
        strike(t, (note){0.1 + 0.05 * i, 0.35, pitches[i], .gain = 0.4}, GLASS);
    }
}

static const sound sounds[] = {
    {"lever", lever, 0.5, -16, .reverb = 0.5},
    {"plate", plate, 0.4, -17, 0.5, .half_rate = true},
    {"lift", lift, 1.35, -17, 0.6, .half_rate = true},
    {"teleport", teleport, 0.8, -16, .reverb = 0.8},
};

const collection citadel_mechanisms = {sounds, COUNT_OF(sounds)};
