// Three themes, each a loop of 16 seconds. All are on D, so that one follows another, and the
// chimes of the game agree with them.
#include "ensemble.h"
#include "instrument.h"
#include "score.h"
#include "sound_defs.h"

static void drip(track *t, note n) {
    tone(t, (note){n.at, 0.07, n.pitch, 1.6 * n.pitch, n.gain, .decay = 3});
}

static void anvil(track *t, note n) {
    strike(t, (note){n.at, 0.4, n.pitch, .gain = n.gain}, IRON);
}

static void shaker(track *t, note n) {
    band_noise(t, (note){n.at, 0.07, n.pitch, .gain = n.gain, .attack = 0.1, .decay = 2}, 1.5);
}

// D Dorian, in six-eight. A lute sings over a harp and an open fifth.
// The bars are Dm, C, G, Dm, F, G, Am and C.
static void courtyard(track *t) {
    const double quaver = 1.0 / 3;
    score_play(
        t, (part){pluck, quaver, 0.9, 1, .decay = 0.8},
        "A4:2 D5:1 E5 F5 E5 | E5:2 C5:1 G4:2 A4:1 | B4:2 D5:1 B4:1.5 A4:0.5 G4:1 | A4:5 D4:1 |"
        "A4:2 C5:1 F5:2 E5:1 | D5:1.5 E5:0.5 D5:1 B4:2 G4:1 | A4 C5 E5 D5:0.5 C5 B4:1 A4 |"
        "G4:2 E4:1 G4:3");
    score_play(t, (part){pluck, quaver, 1.1, 0.36, .decay = 1.2},
               "D3 A3 D4 F4 D4 A3 | C3 G3 C4 E4 C4 G3 | G2 D3 G3 B3 D4 B3 | D3 A3 D4 F4 E4 A3 |"
               "F2 C3 A3 C4 F4 C4 | G2 D3 B3 D4 G4 D4 | A2 E3 A3 C4 E4 C4 | C3 G3 C4 D4 C4 G3");
    const part drone = {bow, quaver, 2.5, 0.1, 0.3, 0.5};
    score_play(t, drone, "D2:12 D2 D2 D2");
    score_play(t, drone, "A2:12 A2 A2 A2");
    score_play(t, (part){bow, quaver, 0.7, 0.08, 0.35, 0.6}, "F4:6 E4 D4 F4 A4 B4 C5 G4");
}

// D Phrygian. Monks chant over a bass that leans on the flat second, while water drips.
// The bars are Dm, Eb, Gm and Cm.
static void crypt(track *t) {
    score_play(t, (part){choir, 1, 0.5, 0.65, 0.3, 0.5},
               "A3:2 D4:1 F4 | Eb4:2.5 D4:0.5 Bb3:1 | D4:1.5 C4:0.5 Bb3:1 A3 | G3:2 Bb3:1 G3");
    score_play(t, (part){choir, 1, 1.2, 0.22, 0.35, 0.6}, "F3:4 G3 D3 Eb3");
    score_play(t, (part){bow, 1, 1.5, 0.26, 0.3, 0.6}, "D2:4 Eb2 G2 C2");
    score_play(t, (part){bell, 1, 0, 0.5, .decay = 1}, "D3:8 G3");
    score_play(t, (part){pluck, 0.5, 1.5, 0.45, .decay = 1.5},
               "-:5 A4:1 F4 D4 | -:5 Bb4:1 G4 Eb4 | -:5 Bb4:1 G4 D4 | -:4 C5:1 G4 F4 Eb4");
    score_play(t, (part){drip, 0.25, .gain = 0.22}, "-:6 D6:13 A5:2 F6:17 Eb6:11 G5:9 C6:6");
}

// D harmonic minor, at 120 beats a minute. Horns call over galloping strings, drums and an anvil.
// The bars are Dm, Dm, Bb, A, Dm, F, Gm and A.
static void forge(track *t) {
    const double quaver = 0.25;
    score_play(
        t, (part){horn, quaver, 0.04, 0.6, 0.1, 0.3},
        "D4:3 A3:1 D4 E4 F4:2 | A4:3 G4:1 F4 E4 D4:2 | F4:3 D4:1 Bb4:2 A4:1 G4 | A4:4 E4:2 C#4 |"
        "D4:3 F4:1 A4:2 D5 | C5:3 A4:1 F4 G4 A4:2 | Bb4:2 A4:1 G4 D5:2 Bb4 |"
        "A4:3 G4:1 F4 E4 C#4:2");
    score_play(t, (part){bow, quaver, 0.2, 0.2, 0.2, 0.4}, "F3:8 F3 Bb3 C#4 A3 A3 Bb3 E3");
    score_play(t, (part){bow, quaver, 0.1, 0.3, 0.05, 0.6}, "D2:8 D2 Bb1 A1 D2 F2 G2 A2");
    score_play(t, (part){pluck, quaver / 2, 0.08, 0.6, .decay = 1},
               "D3:2 D3:1 D3 A3:2 D3:1 D3 D3:2 D3:1 D3 F3:2 E3 |"
               "D3:2 D3:1 D3 A3:2 D3:1 D3 D3:2 D3:1 D3 D3:2 C3 |"
               "Bb2:2 Bb2:1 Bb2 F3:2 Bb2:1 Bb2 Bb2:2 Bb2:1 Bb2 D3:2 Bb2 |"
               "A2:2 A2:1 A2 E3:2 A2:1 A2 A2:2 A2:1 A2 C#3:2 E3 |"
               "D3:2 D3:1 D3 A3:2 D3:1 D3 D3:2 D3:1 D3 D3:2 E3 |"
               "F3:2 F3:1 F3 C3:2 F3:1 F3 F3:2 F3:1 F3 A3:2 F3 |"
               "G2:2 G2:1 G2 D3:2 G2:1 G2 G2:2 G2:1 G2 Bb2:2 G2 |"
               "A2:2 A2:1 A2 E3:2 A2:1 A2 A3:2 G3 F3 E3");
    score_play(t, (part){drum, quaver, .gain = 0.85},
               "D2:3 D2:1 D2:4 | D2:3 D2:1 D2:3 A2:1 | D2:3 D2:1 D2:4 | D2:3 D2:1 D2:2 A2:1 A2 |"
               "D2:3 D2:1 D2:4 | D2:3 D2:1 D2:3 A2:1 | D2:3 D2:1 D2:4 |"
               "D2:2 D2 D3:0.5 D3 A2 A2 F2 F2 D2:1");
    score_play(t, (part){anvil, 2 * quaver, .gain = 0.26},
               "- A5:2 D6 A5 D6 A5 D6 A5 D6 A5 D6 A5 D6 A5 D6 A5 A5:1");
    for (int i = 0; i < 64; i++) {
        shaker(t, (note){i * quaver, .pitch = 5500, .gain = i % 2 ? 0.16 : 0.08});
    }
}

static const sound sounds[] = {
    {"music-courtyard", courtyard, 16, -17, 0.8, .loops = true},
    {"music-crypt", crypt, 16, -17, 1.6, .loops = true, .half_rate = true},
    {"music-forge", forge, 16, -15, 0.5, .loops = true},
};

const collection citadel_music = {sounds, COUNT_OF(sounds)};
