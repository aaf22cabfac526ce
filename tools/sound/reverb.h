// Reverb that sounds like a stone room.
#ifndef SOUND_REVERB_H
#define SOUND_REVERB_H

#include "track.h"

/// Adds echoes at a level of `wet`, which take `seconds` to fall by 60 dB.
void reverb_apply(track *t, double wet, double seconds);

#endif
