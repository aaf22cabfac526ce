// The Aerie's two themes. Like the citadel's they are on D, so the chimes of the game agree with
// them.
#include "ensemble.h"
#include "instrument.h"
#include "score.h"
#include "sound_defs.h"

// A nearly pure tone, with breath round it.
static void flute(track *t, note n) {
    tone(t, n);
    tone(t, (note){n.at, n.length, 2 * n.pitch, 0, 0.2 * n.gain, n.attack, 2 * n.decay});
    band_noise(t, (note){n.at, n.length, n.pitch, 0, 0.16 * n.gain, 0.05, 1.5}, 9);
}

static void chime(track *t, note n) {
    strike(t, (note){n.at, 1.6, n.pitch, .gain = n.gain}, GLASS);
}

static void gust(track *t, note n) {
    n.to = 1.5 * n.pitch;
    band_noise(t, n, 4);
}

// D Lydian, in three. A flute climbs over a harp, while the wind stirs chimes.
// The bars are D, E/D, D, E/D, Bm, F#m, G, A, D, E, F#m and A.
static void dawn(track *t) {
    const double quaver = 1.0 / 3;
    score_play(t, (part){flute, quaver, 0.12, 0.42, 0.14, 0.45},
               "A4:3 D5:1 F#5:2 | G#5:4 E5:2 | F#5:2 E5:1 D5 A4:2 | B4:5 -:1 |"
               "B4:2 D5 F#5 | A5:3 F#5:1 C#5:2 | D5:2 B4:1 D5 G5:2 | E5:5 -:1 |"
               "F#5:3 A5:1 D6:2 | B5:3 G#5:1 E5:2 | F#5:2 A5:1 F#5 E5 C#5 | E5:4 -:2");
    score_play(
        t, (part){pluck, quaver, 1.2, 0.5, .decay = 1.2},
        "D3 A3 E4 F#4 E4 A3 | D3 B3 E4 G#4 E4 B3 | D3 A3 E4 F#4 E4 A3 | D3 B3 E4 G#4 B4 G#4 |"
        "B2 F#3 D4 F#4 D4 B3 | F#2 C#3 A3 C#4 F#4 C#4 | G2 D3 B3 D4 A4 D4 |"
        "A2 E3 A3 C#4 E4 A4 | D3 A3 D4 F#4 A4 F#4 | E3 B3 E4 G#4 B4 G#4 |"
        "F#3 C#4 F#4 A4 F#4 C#4 | A2 E3 B3 C#4 E4 C#4");
    score_play(t, (part){bow, quaver, 1, 0.11, 0.3, 0.5}, "D2:12 D2 B1:6 F#2 G2 A2 D2 E2 F#2 A2");
    score_play(t, (part){choir, quaver, 0.8, 0.13, 0.4, 0.6}, "-:24 F#4:6 F#4 G4 E4 F#4 G#4 A4 E4");
    score_play(t, (part){chime, quaver / 2, .gain = 0.14},
               "-:42 E6:1 G#6 B6:46 C#6:1 E6 A6:46 A6:1 E6 C#6:4");
    score_play(t, (part){gust, 4, 2, 0.06, 0.5, 1}, "A4 D5 F#4 B4 E5 A4");
}

// D minor, in a limping seven-eight. Horns and a choir answer a great bell.
// The bars are Dm, Dm, Eb, Dm, Bb, Gm, A, A, Dm, F, Eb and A.
static void storm(track *t) {
    const double quaver = 0.22;
    score_play(t, (part){horn, quaver, 0.05, 0.55, 0.1, 0.3},
               "D4:4 A4:3 | F4:2 E4 D4:3 | Eb4:4 Bb4:3 | A4:7 | Bb4:2 D5 F5:3 | D5:2 Bb4 G4:3 |"
               "A4:2 C#5 E5:3 | A4:4 -:3 | D5:4 A4:3 | C5:2 A4 F4:3 | G4:2 Bb4 Eb5:3 | C#5:4 E4:3");
    score_play(t, (part){choir, quaver, 0.4, 0.26, 0.25, 0.5},
               "F3:14 G3:7 F3 F4 D4 C#4 E4 F4 C4 Bb3 A3");
    score_play(t, (part){bow, quaver, 0.1, 0.3, 0.05, 0.6},
               "D2:7 D2 Eb2 D2 Bb1 G2 A2 A1 D2 F2 Eb2 A1");
    score_play(t, (part){pluck, quaver, 0.12, 0.62, .decay = 1},
               "D3 A3 D3 A3 D3 F3 E3 | D3 A3 D3 A3 D4 A3 F3 | Eb3 Bb3 Eb3 Bb3 Eb3 G3 F3 |"
               "D3 A3 D3 A3 D4 C4 A3 | Bb2 F3 Bb2 F3 Bb3 F3 D3 | G2 D3 G2 D3 G3 D3 Bb2 |"
               "A2 E3 A2 E3 A3 E3 C#3 | A2 E3 A3 G3 F3 E3 C#3 | D3 A3 D3 A3 D3 F3 E3 |"
               "F3 C4 F3 C4 F3 A3 G3 | Eb3 Bb3 Eb3 Bb3 Eb3 G3 F3 | A2 E3 A3 G3 F3 E3 C#3");
    score_play(
        t, (part){drum, quaver, .gain = 0.8},
        "D2:2 D2 A2 A2:1 | D2:2 D2 A2:3 | D2:2 D2 A2 A2:1 | D2:2 D2 A2:1 F2 F2 |"
        "D2:2 D2 A2 A2:1 | D2:2 D2 A2:3 | D2:2 D2 A2 A2:1 | D2:1 D2 D3 D3 A2 A2 F2 |"
        "D2:2 D2 A2 A2:1 | D2:2 D2 A2:3 | D2:2 D2 A2 A2:1 | D2:1 D2 D3:0.5 D3 A2 A2 F2:1 F2 D2");
    score_play(t, (part){bell, quaver, 0, 0.55, .decay = 1}, "D3:28 Bb2 D3");
    score_play(t, (part){gust, 14 * quaver, 1.5, 0.12, 0.6, 1}, "D4 A4 F4 E5 A4 D5");
}

static const sound sounds[] = {
    {"music-dawn", dawn, 24, -18, 1.1, .loops = true, .half_rate = true},
    {"music-storm", storm, 18.48, -15, 0.7, .loops = true, .half_rate = true},
};

const collection aerie_music = {sounds, COUNT_OF(sounds)};
