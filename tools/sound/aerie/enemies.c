// The Aerie's enemies. A note is {at, length, pitch, to, gain, attack, decay}.
#include "instrument.h"
#include "sound_defs.h"

// ---- The gale: whistling air and a brass mask ---------------------------------------------------

// It breathes in for `windup` seconds, and then blows. The larger it is, the lower it sounds.
static void blow(track *t, double windup, double size) {
    band_noise(t, (note){0, windup, 420 / size, 1700 / size, 0.6, 0.85, 0.6}, 7);
    band_noise(t, (note){windup, 0.45, 1100 / size, 240 / size, 1.2, 0.1, 1.3}, 1.1);
    tone(t, (note){windup, 0.2, 130 / size, 60 / size, 0.6, 0.1, 2});
}

static void gale_alert(track *t) {
    band_noise(t, (note){0, 0.3, 520, 1250, 1, 0.7, 0.5}, 16);
    band_noise(t, (note){0.24, 0.4, 1250, 700, 1, 0.15, 1}, 16);
    band_noise(t, (note){0, 0.62, 300, 520, 0.4, 0.4, 1}, 1.2);
}

static void gale_attack(track *t) {
    blow(t, 0.7, 1);
}

static void gale_pain(track *t) {
    strike(t, (note){0, 0.2, 740, .gain = 0.8}, BELL);
    band_noise(t, (note){0, 0.2, 1700, 900, 1, 0.1, 1}, 10);
}

static void gale_death(track *t) {
    band_noise(t, (note){0, 0.55, 1600, 220, 1, 0.05, 0.8}, 9);
    strike(t, (note){0.42, 0.34, 494, .gain = 0.9}, BELL);
    rattle(t, (note){0.52, 0.26, 700, 900, 0.5, 0, 1}, IRON, 4);
}

// ---- The tempest: the same, with a voice and thunder --------------------------------------------

static const vocal_tract cavern = {1.5, 0.5, 0.55};

static void thunder(track *t, double at, double length) {
    band_noise(t, (note){at, 0.2, 2200, 500, 0.8, 0.02, 2}, 0.6);
    for (int i = 0; i < 6; i++) {
        const double pitch = 110 + 40 * track_random(t);
        band_noise(t, (note){at + length * i / 10, length / 2, pitch, 55, 1 - 0.12 * i, 0.06, 2},
                   1);
    }
}

static void tempest_alert(track *t) {
    thunder(t, 0, 1.4);
    voice(t, (note){0.15, 1.1, 62, 98, 1, 0.4, 0.7}, cavern, OO, AH);
}

static void tempest_attack(track *t) {
    blow(t, 0.7, 1.8);
    voice(t, (note){0.68, 0.4, 98, 70, 0.8, 0.1, 1}, cavern, OH, OO);
}

static void tempest_pain(track *t) {
    strike(t, (note){0, 0.3, 294, .gain = 0.8}, BELL);
    voice(t, (note){0.02, 0.25, 110, 78, 1, 0.15, 1}, cavern, AH, OH);
}

static void tempest_death(track *t) {
    voice(t, (note){0, 1.3, 130, 38, 1, 0.1, 0.8}, cavern, AH, OO);
    band_noise(t, (note){0, 1.5, 1400, 140, 0.6, 0.05, 0.8}, 9);
    thunder(t, 0.5, 1.6);
    strike(t, (note){0.6, 1.6, 147, .gain = 0.9}, BELL);
}

// ---- The wraith: whispers. It is heard before it is seen ----------------------------------------

static const vocal_tract whisper = {0.95, 0, 1};
static const vocal_tract wail = {0.8, 0.1, 0.45};

static void wraith_alert(track *t) {
    static const vowel words[] = {EE, AH, OO, EH, EE, OH, AH, OO};
    for (int i = 0; i < 4; i++) {
        const double at = 0.27 * i + 0.03 * (1 + track_random(t));
        band_noise(t, (note){at, 0.13, i % 2 ? 3100 : 5600, 0, 0.3, 0.5, 0.7}, 4);
        voice(t, (note){at + 0.08, i == 3 ? 0.4 : 0.2, 900, 0, 1, 0.25, 0.8}, whisper, words[2 * i],
              words[2 * i + 1]);
    }
}

// It is loud from its start, since it may be the player's only warning.
static void wraith_attack(track *t) {
    voice(t, (note){0, 0.25, 900, 0, 1.2, 0.1, 0.5}, whisper, AH, EH);
    voice(t, (note){0.05, 0.7, 311, 622, 0.7, 0.7, 0.4}, wail, AH, EE);
    voice(t, (note){0.05, 0.7, 330, 660, 0.5, 0.7, 0.4}, wail, OH, EE);
    band_noise(t, (note){0.72, 0.16, 4200, 1200, 0.9, 0.2, 1.5}, 2);
}

static void wraith_pain(track *t) {
    voice(t, (note){0, 0.24, 700, 470, 1, 0.1, 1}, wail, EE, AH);
    rattle(t, (note){0, 0.14, 1100, 0, 0.5, 0, 0.5}, WOOD, 4);
}

// Its beads scatter.
static void wraith_death(track *t) {
    voice(t, (note){0, 0.75, 660, 165, 1, 0.08, 1}, wail, EE, OO);
    voice(t, (note){0.2, 0.8, 900, 0, 0.7, 0.3, 1}, whisper, AH, OO);
    rattle(t, (note){0.45, 0.55, 1300, 1900, 0.6, 0, 1}, WOOD, 14);
}

static const sound sounds[] = {
    {"gale-alert", gale_alert, 0.72, -16, 0.6, .half_rate = true},
    {"gale-attack", gale_attack, 1.2, -15, 0.4, .half_rate = true},
    {"gale-pain", gale_pain, 0.24, -17, 0.4, .half_rate = true},
    {"gale-death", gale_death, 0.86, -15, 0.6, .half_rate = true},
    {"tempest-alert", tempest_alert, 1.6, -11, 1, .half_rate = true},
    {"tempest-attack", tempest_attack, 1.2, -12, 0.6, .half_rate = true},
    {"tempest-pain", tempest_pain, 0.34, -14, 0.5, .half_rate = true},
    {"tempest-death", tempest_death, 2.3, -10, 1, .half_rate = true},
    {"wraith-alert", wraith_alert, 1.45, -17, .reverb = 1.2},
    {"wraith-attack", wraith_attack, 0.94, -14, .reverb = 0.7},
    {"wraith-pain", wraith_pain, 0.28, -16, 0.6, .half_rate = true},
    {"wraith-death", wraith_death, 1.1, -15, 1, .half_rate = true},
};

const collection aerie_enemies = {sounds, COUNT_OF(sounds)};
