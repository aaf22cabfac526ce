// The five enemies. Each has a register and a material of its own, so that the player knows by ear
// who is coming. A note is {at, length, pitch, to, gain, attack, decay}.
#include "instrument.h"
#include "sound_defs.h"

// ---- The sentinel: a hollow voice in a suit of armour -------------------------------------------

static const vocal_tract helm = {1.25, 0.25, 0.25};

static void sentinel_alert(track *t) {
    rattle(t, (note){0, 0.12, 620, 0, 0.6, 0, 0.3}, IRON, 3);
    voice(t, (note){0.07, 0.3, 92, 123, 1, 0.25, 0.6}, helm, OO, AH);
}

static void sentinel_attack(track *t) {
    band_noise(t, (note){0, 0.18, 350, 1500, 0.8, 0.7, 1}, 2.5);
    strike(t, (note){0.14, 0.15, 520, .gain = 1}, IRON);
}

static void sentinel_pain(track *t) {
    strike(t, (note){0, 0.2, 370, .gain = 1}, IRON);
    voice(t, (note){0.02, 0.15, 125, 95, 0.6, 0.15, 1}, helm, OH, OO);
}

static void sentinel_death(track *t) {
    voice(t, (note){0, 0.36, 118, 52, 0.9, 0.1, 1}, helm, AH, OO);
    strike(t, (note){0.24, 0.3, 185, .gain = 1}, IRON);
    rattle(t, (note){0.22, 0.38, 480, 950, 0.9, 0, 0.9}, IRON, 11);
}

// ---- The gargoyle: a shriek, wings and gravel ---------------------------------------------------

static const vocal_tract beak = {0.62, 0.6, 0.3};

static void gargoyle_alert(track *t) {
    voice(t, (note){0, 0.13, 380, 680, 0.8, 0.4, 0.3}, beak, EE, EH);
    voice(t, (note){0.1, 0.26, 680, 430, 1, 0.1, 0.9}, beak, EH, AH);
    for (int beat = 0; beat < 3; beat++) {
        band_noise(t, (note){0.12 * beat, 0.1, 320, 160, 0.5, 0.4, 1}, 1);
    }
}

static void gargoyle_attack(track *t) {
    voice(t, (note){0, 0.17, 260, 420, 1, 0.4, 0.6}, (vocal_tract){0.7, 1, 0.65}, AH, EE);
    strike(t, (note){0.15, 0.06, 620, .gain = 1.2}, STONE);
}

static void gargoyle_pain(track *t) {
    strike(t, (note){0, 0.05, 800, .gain = 1}, STONE);
    voice(t, (note){0.01, 0.15, 760, 520, 1, 0.1, 1}, beak, EH, AH);
}

static void gargoyle_death(track *t) {
    voice(t, (note){0, 0.34, 720, 190, 1, 0.06, 0.9}, beak, EH, OH);
    strike(t, (note){0.26, 0.16, 110, .gain = 1.2}, STONE);
    rattle(t, (note){0.24, 0.34, 350, 800, 1, 0, 1}, STONE, 18);
}

// ---- The cultist: a man, who chants and throws fire ---------------------------------------------

static const vocal_tract monk = {0.95, 0.12, 0.22};

static void cultist_alert(track *t) {
    band_noise(t, (note){0, 0.1, 3600, 0, 0.2, 0.5, 0.6}, 3);
    voice(t, (note){0.06, 0.16, 147, 156, 0.8, 0.2, 0.4}, monk, EE, EH);
    voice(t, (note){0.21, 0.25, 208, 196, 1, 0.15, 0.7}, monk, AH, OO);
}

static void cultist_attack(track *t) {
    voice(t, (note){0, 0.13, 200, 235, 0.8, 0.3, 0.7}, monk, AH, AH);
    band_noise(t, (note){0.05, 0.28, 1800, 260, 0.8, 0.25, 1.2}, 1);
}

static void cultist_pain(track *t) {
    voice(t, (note){0, 0.18, 275, 190, 1, 0.1, 0.9}, monk, EH, AH);
}

static void cultist_death(track *t) {
    voice(t, (note){0, 0.48, 310, 115, 1, 0.06, 1}, (vocal_tract){0.95, 0.35, 0.3}, AH, OO);
    band_noise(t, (note){0.42, 0.16, 260, 90, 0.8, 0.05, 2}, 1);
}

// ---- The crystal eye: glass, a tritone apart ----------------------------------------------------

static void eye_alert(track *t) {
    tone(t, (note){0, 0.3, 587, 1175, 0.4, 0.6, 1});
    tone(t, (note){0, 0.3, 599, 1199, 0.4, 0.6, 1});
    strike(t, (note){0.08, 0.25, 1175, .gain = 0.7}, GLASS);
    strike(t, (note){0.17, 0.25, 1661, .gain = 0.7}, GLASS);
}

static void eye_attack(track *t) {
    tone(t, (note){0, 0.24, 2600, 380, 0.7, 0.05, 1.2});
    tone(t, (note){0, 0.24, 3677, 410, 0.5, 0.05, 1.2});
    band_noise(t, (note){0, 0.2, 5000, 1200, 0.4, 0, 2}, 5);
}

static void eye_pain(track *t) {
    strike(t, (note){0, 0.17, 1661, .gain = 1}, GLASS);
    strike(t, (note){0.015, 0.15, 1760, .gain = 0.8}, GLASS);
    band_noise(t, (note){0, 0.03, 4500, 0, 0.8, 0, 2}, 1);
}

static void eye_death(track *t) {
    band_noise(t, (note){0, 0.16, 5000, 3000, 1, 0, 3}, 0.7);
    tone(t, (note){0, 0.4, 1175, 150, 0.4, 0, 1.5});
    rattle(t, (note){0, 0.45, 2300, 3300, 0.8, 0, 1.2}, GLASS, 26);
}

// ---- The warden: a giant with a hammer ----------------------------------------------------------

static void roar(track *t, note n, vowel from, vowel to) {
    voice(t, n, (vocal_tract){1.45, 0.7, 0.25}, from, to);
    n.pitch *= 0.67;
    n.to *= 0.67;
    voice(t, n, (vocal_tract){2, 0.9, 0.15}, from, to);
}

static void warden_alert(track *t) {
    roar(t, (note){0, 0.3, 62, 104, 0.9, 0.6, 0.2}, OO, AH);
    roar(t, (note){0.24, 0.55, 104, 66, 1, 0.1, 0.7}, AH, OH);
}

static void warden_attack(track *t) {
    roar(t, (note){0, 0.2, 80, 105, 0.5, 0.4, 0.6}, OH, AH);
    band_noise(t, (note){0, 0.2, 180, 800, 0.5, 0.8, 1}, 2);
    strike(t, (note){0.18, 0.3, 165, .gain = 1.2}, IRON);
    tone(t, (note){0.18, 0.28, 105, 38, 1.3, 0, 2});
}

static void warden_pain(track *t) {
    strike(t, (note){0, 0.16, 220, .gain = 0.8}, IRON);
    roar(t, (note){0.01, 0.25, 112, 74, 1, 0.12, 1}, AH, OO);
}

static void warden_death(track *t) {
    roar(t, (note){0, 0.9, 122, 40, 1, 0.08, 0.8}, AH, OO);
    tone(t, (note){0.8, 0.45, 90, 34, 1.8, 0, 2});
    strike(t, (note){0.8, 0.6, 73.4, .gain = 1.2}, BELL);
    rattle(t, (note){0.8, 0.42, 240, 520, 0.9, 0, 1}, IRON, 10);
}

static const sound sounds[] = {
    {"sentinel-alert", sentinel_alert, 0.46, -14, 0.9, .half_rate = true},
    {"sentinel-attack", sentinel_attack, 0.3, -15, .reverb = 0.4},
    {"sentinel-pain", sentinel_pain, 0.22, -15, .reverb = 0.4},
    {"sentinel-death", sentinel_death, 0.68, -14, .reverb = 0.6},
    {"gargoyle-alert", gargoyle_alert, 0.42, -16, .reverb = 0.6},
    {"gargoyle-attack", gargoyle_attack, 0.24, -16, .reverb = 0.4},
    {"gargoyle-pain", gargoyle_pain, 0.19, -17, .reverb = 0.4},
    {"gargoyle-death", gargoyle_death, 0.62, -15, .reverb = 0.6},
    {"cultist-alert", cultist_alert, 0.56, -15, 1, .half_rate = true},
    {"cultist-attack", cultist_attack, 0.36, -15, 0.5, .half_rate = true},
    {"cultist-pain", cultist_pain, 0.22, -15, 0.4, .half_rate = true},
    {"cultist-death", cultist_death, 0.66, -14, 0.7, .half_rate = true},
    {"crystal-eye-alert", eye_alert, 0.44, -18, .reverb = 0.8},
    {"crystal-eye-attack", eye_attack, 0.27, -18, .reverb = 0.5},
    {"crystal-eye-pain", eye_pain, 0.18, -19, .reverb = 0.4},
    {"crystal-eye-death", eye_death, 0.6, -17, .reverb = 0.7},
    {"warden-alert", warden_alert, 0.95, -11, 1, .half_rate = true},
    {"warden-attack", warden_attack, 0.52, -11, 0.7, .half_rate = true},
    {"warden-pain", warden_pain, 0.3, -13, 0.5, .half_rate = true},
    {"warden-death", warden_death, 1.5, -10, 1, .half_rate = true},
};

const collection citadel_enemies = {sounds, COUNT_OF(sounds)};
