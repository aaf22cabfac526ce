// Things that the player takes. A note is {at, length, pitch, to, gain, attack, decay}.
#include "instrument.h"
#include "score.h"
#include "sound_defs.h"

static void chime(track *t, note n) {
    strike(t, n, BELL);
}

static void potion(track *t) {
    strike(t, (note){0, 0.04, 520, .gain = 0.8}, WOOD); // the cork
    for (int gulp = 0; gulp < 3; gulp++) {
        const double pitch = 260 + 70 * gulp;
        tone(t, (note){0.05 + 0.075 * gulp, 0.08, pitch, 2.1 * pitch, 1, 0.2, 1.5});
    }
    strike(t, (note){0.24, 0.16, 1175, .gain = 0.35}, GLASS);
}

static void ammunition(track *t) {
    rattle(t, (note){0, 0.12, 700, 950, 1, 0, 0.3}, WOOD, 5);
    strike(t, (note){0.12, 0.07, 1150, .gain = 0.7}, IRON);
}

static void armour(track *t) {
    rattle(t, (note){0, 0.15, 2300, 0, 0.4, 0.3, 0.5}, IRON, 10);
    strike(t, (note){0.1, 0.24, 294, .gain = 1}, IRON);
}

static void coins(track *t) {
    rattle(t, (note){0, 0.15, 2700, 0, 1, 0, 0.5}, IRON, 6);
    strike(t, (note){0.1, 0.18, 2349, .gain = 0.6}, GLASS);
}

static void treasure(track *t) {
    rattle(t, (note){0, 0.18, 2800, 0, 0.4, 0, 1}, IRON, 7);
    score_play(t, (part){pluck, 0.055, 0.28, 1, .decay = 0.7}, "D4 A4 D5 E5 A5");
}

static void key(track *t) {
    rattle(t, (note){0, 0.08, 2100, 0, 0.5, 0, 0.5}, IRON, 3);
    score_play(t, (part){chime, 0.09, 0.26, .gain = 1}, "-:0.5 A5:1 D6");
}

static void weapon(track *t) {
    band_noise(t, (note){0, 0.17, 2000, 5000, 0.5, 0.7, 1}, 7); // steel leaves its scabbard
    strike(t, (note){0.14, 0.3, 1175, .gain = 0.7}, IRON);
    pluck(t, (note){0.14, 0.3, 146.8, 0, 0.7, 0, 1});
}

static const sound sounds[] = {
    {"pickup-potion", potion, 0.4, -17, 0.4, .half_rate = true},
    {"pickup-ammunition", ammunition, 0.21, -19, .reverb = 0.3},
    {"pickup-armour", armour, 0.34, -17, .reverb = 0.4},
    {"pickup-coins", coins, 0.28, -21, .reverb = 0.4},
    {"pickup-treasure", treasure, 0.52, -16, .reverb = 0.7},
    {"pickup-key", key, 0.48, -18, .reverb = 0.6},
    {"pickup-weapon", weapon, 0.44, -17, .reverb = 0.5},
};

const collection citadel_pickups = {sounds, COUNT_OF(sounds)};
