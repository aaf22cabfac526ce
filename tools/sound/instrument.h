// The instruments. Each adds one note to a track, and all are about as loud at the same gain.
#ifndef SOUND_INSTRUMENT_H
#define SOUND_INSTRUMENT_H

#include "track.h"

/// A plucked string. It does not glide, and goes no lower than 22 Hz.
void pluck(track *t, note n);

/// A sine wave. With a falling pitch it sounds like a drum, and with a rising one like a bubble.
void tone(track *t, note n);

/// Bowed strings in unison, and a horn, which grows brighter as it grows louder.
void bow(track *t, note n);
void horn(track *t, note n);

/// Band-pass noise around the note's pitch. A `q` of 0.5 roars, and one of 10 whistles.
void band_noise(track *t, note n, double q);

typedef enum { WOOD, STONE, IRON, BELL, GLASS } material;

/// A blow on something that rings at the note's pitch.
void strike(track *t, note n, material m);

/// Many small blows, scattered over the note's length and around its pitch.
void rattle(track *t, note n, material m, int blows);

typedef enum { AH, EH, EE, OH, OO } vowel;

typedef struct {
    double size;   ///< 1 is a man's. A larger one has lower formants.
    double rasp;   ///< How uneven its pulses are, from 0 to 1.
    double breath; ///< How much of it is whisper, from 0 to 1.
} vocal_tract;

/// A voice that slides from one vowel to another. Below about 60 Hz it creaks like a hinge.
void voice(track *t, note n, vocal_tract tract, vowel from, vowel to);

#endif
