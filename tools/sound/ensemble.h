// Sounds made of several instruments, which both episodes use.
#ifndef SOUND_ENSEMBLE_H
#define SOUND_ENSEMBLE_H

#include "track.h"

/// Each can play a part of a score.
void choir(track *t, note n);
void bell(track *t, note n);
void drum(track *t, note n);

/// Steady noise through the whole of a loop. `q` is as for band_noise.
void wash(track *t, double pitch, double gain, double q);

#endif
