// Music, written as text.
#ifndef SOUND_SCORE_H
#define SOUND_SCORE_H

#include "track.h"

typedef struct {
    void (*play)(track *t, note n);
    double beat; ///< In seconds.
    double ring; ///< For how many seconds a note outlasts its beats.
    double gain; ///< These three are as in a note.
    double attack, decay;
} part;

// score = (pitch | "-") (":" beats)? , with spaces and bar lines between
// pitch = "A".."G" ("#" | "b")? octave
//
// "-" is a rest. A note with no beats lasts as long as the one before, or one beat.
void score_play(track *t, part p, const char *score);

#endif
