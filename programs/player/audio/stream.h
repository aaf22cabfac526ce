// A sound file as the 16-bit stereo frames that the mixer wants. Music and effects both come
// through here, so a file plays as either or as neither.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct stream stream;

typedef struct mixer_frame {
    int16_t left, right;
} mixer_frame;

// NULL if none of the file can be played. A stream that loops has no gap between its end and its
// start, and if its file is written to, it starts again with what is there now.
stream *stream_open(const char *path, uint32_t rate, bool loops);
void stream_close(stream *s);

// Returns fewer than `count` only at the end. A loop ends only if its file has been spoilt.
size_t stream_read(stream *s, mixer_frame *frames, size_t count);
