// A scene's music, streamed from its file by the mixer's thread. The sound device must be open.
#pragma once

#include "player/audio/file_version.h"
#include "player/audio/stream.h"

#include <stdatomic.h>

enum { FULL_VOLUME = 100 };

typedef struct music {
    file_version version;
    stream *stream;     // NULL for silence
    atomic_uint volume; // up to FULL_VOLUME; the mixer's thread reads it
    bool is_paused;
} music;

// Starts the file from its beginning, unless it is playing already and has not changed.
void music_play(music *m, const char *path, uint32_t rate);
void music_stop(music *m);
void music_pause(music *m, bool paused);
