// Writes a track as a 16-bit WAV file.
#ifndef SOUND_WAV_WRITER_H
#define SOUND_WAV_WRITER_H

#include "track.h"

/// Replaces FOLDER/NAME.wav. On failure errno says why, and the old file is untouched.
bool wav_save(const char *folder, const char *name, const track *t, uint32_t rate);

#endif
