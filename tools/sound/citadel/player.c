// The sounds of the player, of game events, and of the three weapons.
// A note is {at, length, pitch, to, gain, attack, decay}.
#include "instrument.h"
#include "score.h"
#include "sound_defs.h"

static const vocal_tract hero = {1, 0.3, 0.2};

static void chime(track *t, note n) {
    strike(t, n, GLASS);
}

static void start(track *t) {
    const part call = {horn, 0.12, 0.02, 1, 0.15, 0.6};
    score_play(t, call, "A3:1.5 D4:5");
    score_play(t, call, "D3:1.5 A3:5");
}

static void step(track *t) {
    tone(t, (note){0, 0.06, 120, 70, 0.8, 0, 2});
    band_noise(t, (note){0, 0.05, 600, 300, 0.7, 0, 3}, 0.8);
    band_noise(t, (note){0.03, 0.07, 2200, 1500, 0.18, 0.2, 2}, 0.8);
}

static void hurt(track *t) {
    tone(t, (note){0, 0.1, 130, 55, 1, 0, 2});
    voice(t, (note){0.01, 0.2, 175, 115, 1, 0.12, 1}, hero, AH, OO);
}

static void death(track *t) {
    voice(t, (note){0, 0.6, 200, 75, 1, 0.08, 0.9}, hero, AH, OH);
    tone(t, (note){0.52, 0.22, 100, 45, 1, 0, 2});
    rattle(t, (note){0.52, 0.16, 900, 0, 0.4, 0, 1}, IRON, 5);
}

static void locked(track *t) {
    for (int i = 0; i < 2; i++) {
        strike(t, (note){0.11 * i, 0.07, 640 - 90 * i, .gain = 0.6}, IRON);
        strike(t, (note){0.11 * i + 0.01, 0.11, 130, .gain = 1}, WOOD);
    }
}

static void empty(track *t) {
    strike(t, (note){0, 0.025, 1700, .gain = 0.6}, IRON);
    strike(t, (note){0.035, 0.04, 760, .gain = 1}, WOOD);
}

static void secret(track *t) {
    score_play(t, (part){chime, 0.075, 0.45, .gain = 1}, "D5 A5 B5 E6 D6 A6");
}

static void finish(track *t) {
    const part horns = {horn, 0.11, 0.02, 1, 0.1, 0.5};
    score_play(t, horns, "A4 A4 A4 C5:2 D5:8");
    score_play(t, horns, "F4 F4 F4 G4:2 F#4:8");
    score_play(t, horns, "D3 D3 D3 C3:2 D3:8");
    tone(t, (note){0.55, 0.5, 100, 60, 1.5, 0, 3});
}

static void sword(track *t) {
    band_noise(t, (note){0, 0.13, 500, 2400, 1, 0.8, 1}, 2.5);
    band_noise(t, (note){0.1, 0.13, 2400, 600, 1, 0.1, 2}, 2.5);
    strike(t, (note){0.08, 0.17, 2350, .gain = 0.12}, IRON);
}

static void crossbow(track *t) {
    strike(t, (note){0, 0.03, 1300, .gain = 0.6}, IRON);
    strike(t, (note){0.015, 0.09, 210, .gain = 1}, WOOD);
    pluck(t, (note){0.015, 0.22, 98, 0, 1, 0, 3});
    band_noise(t, (note){0.03, 0.2, 3800, 1400, 0.3, 0.1, 2}, 4);
}

static void hand_cannon(track *t) {
    band_noise(t, (note){0, 0.06, 3000, 1200, 1.6, 0, 2}, 0.4);
    band_noise(t, (note){0, 0.55, 1100, 70, 1.3, 0, 3}, 0.5);
    tone(t, (note){0, 0.32, 125, 36, 1.5, 0, 2});
}

static const sound sounds[] = {
    {"start", start, 0.9, -16, 0.8, .half_rate = true},
    {"step", step, 0.11, -28, .reverb = 0.3},
    {"hurt", hurt, 0.24, -13, .reverb = 0.3},
    {"death", death, 0.85, -13, 0.7, .half_rate = true},
    {"locked", locked, 0.26, -17, .reverb = 0.4},
    {"empty", empty, 0.09, -23, .reverb = 0.2},
    {"secret", secret, 0.8, -17, .reverb = 0.9},
    {"finish", finish, 1.6, -14, 0.8, .half_rate = true},
    {"weapon-sword", sword, 0.26, -17, .reverb = 0.3},
    {"weapon-crossbow", crossbow, 0.26, -15, .reverb = 0.4},
    {"weapon-hand-cannon", hand_cannon, 0.6, -8, .reverb = 0.9},
};

const collection citadel_player = {sounds, COUNT_OF(sounds)};
