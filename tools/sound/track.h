// A track is one channel of sound, to which notes are added. A track that loops has no end: what
// is played past its last sample carries on from its first, so the join cannot be heard.
#ifndef SOUND_TRACK_H
#define SOUND_TRACK_H

#include "internal/count_of.h"

#include <stdbool.h>
#include <stdint.h>

enum { SAMPLE_RATE = 22050 }; // samples a second

#define TAU 6.283185307179586

typedef struct {
    double *samples;
    int count;
    bool loops;
    uint32_t rng_state;
} track;

typedef struct {
    double at, length; ///< In seconds.
    double pitch, to;  ///< In hertz. The pitch glides to `to`, unless that is zero.
    double gain;
    double attack; ///< The fraction of its length during which it gets louder.
    double decay;  ///< The exponent of its fade: 0.3 sustains, 1 is linear, 4 fades at once.
} note;

bool track_create(track *t, double seconds, bool loops);
void track_destroy(track *t);

/// Adds to the sample that is `index` samples into a note.
void track_add(track *t, const note *n, int index, double value);

/// From -1 to 1, and the same on every run.
double track_random(track *t);

int samples_in(double seconds);

/// A note's pitch and its loudness, `index` samples in. It begins and ends in silence.
double note_pitch(const note *n, int index);
double note_level(const note *n, int index);

#endif
