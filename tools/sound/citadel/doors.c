// Doors. Each sound serves for opening and for closing.
// A note is {at, length, pitch, to, gain, attack, decay}.
#include "instrument.h"
#include "sound_defs.h"

static void oak(track *t) {
    strike(t, (note){0, 0.06, 720, .gain = 0.5}, IRON);
    strike(t, (note){0.02, 0.12, 140, .gain = 0.8}, WOOD);
    voice(t, (note){0.07, 0.42, 28, 85, 0.55, 0.3, 0.5}, (vocal_tract){0.9, 0.5, 0.03}, OH, EH);
    strike(t, (note){0.46, 0.14, 105, .gain = 0.8}, WOOD);
}

static void portcullis(track *t) {
    for (int tooth = 0; tooth < 7; tooth++) {
        strike(t, (note){0.065 * tooth, 0.07, 410 + 35 * (tooth % 2), .gain = 0.6}, IRON);
    }
    rattle(t, (note){0, 0.45, 1700, 0, 0.35, 0.2, 0.3}, IRON, 20);
    band_noise(t, (note){0, 0.5, 160, 0, 0.3, 0.2, 0.4}, 1);
    strike(t, (note){0.45, 0.2, 150, .gain = 1}, IRON);
}

static void bronze(track *t) {
    strike(t, (note){0, 0.7, 110, .gain = 1}, BELL);
    voice(t, (note){0.05, 0.45, 130, 175, 0.3, 0.4, 0.6}, (vocal_tract){0.8, 0.15, 0.1}, OO, OH);
    band_noise(t, (note){0.03, 0.5, 500, 850, 0.2, 0.4, 0.6}, 9);
    strike(t, (note){0.46, 0.3, 147, .gain = 0.7}, IRON);
}

static void stone(track *t) {
    band_noise(t, (note){0, 0.75, 90, 120, 0.8, 0.15, 0.3}, 1.5);
    band_noise(t, (note){0, 0.72, 700, 500, 0.2, 0.2, 0.4}, 1);
    rattle(t, (note){0, 0.7, 300, 240, 0.6, 0.15, 0.3}, STONE, 45);
    strike(t, (note){0.68, 0.2, 75, .gain = 1.6}, STONE);
}

static const sound sounds[] = {
    {"door-oak", oak, 0.66, -17, 0.5, .half_rate = true},
    {"door-portcullis", portcullis, 0.68, -17, .reverb = 0.6},
    {"door-bronze", bronze, 0.8, -16, 0.7, .half_rate = true},
    {"door-stone", stone, 0.95, -14, 0.6, .half_rate = true},
};

const collection citadel_doors = {sounds, COUNT_OF(sounds)};
