// Decodes an open file from its start, a little at a time, in memory that does not depend on its
// length. Any bytes are safe, even if they change meanwhile.
//
// SDL_mixer's own loaders are not used. Those for chunks decode without limit, and those for music
// accept other files than they do: no ADPCM, and no WAV with a chunk of odd size.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct stereo {
    float left, right; // from -1 to 1
} stereo;

enum { DECODER_MAX_FRAMES = 2048 };

typedef struct decoder {
    // Writes up to DECODER_MAX_FRAMES frames, and their rate. Returns how many, or 0 at the end.
    size_t (*read)(struct decoder *d, stereo *frames, uint32_t *rate);
    void (*close)(struct decoder *d);
} decoder;

// NULL if the file is not of that kind, or memory runs out. The caller still owns the descriptor.
decoder *wav_decoder_open(int file, uint64_t size);
decoder *vorbis_decoder_open(int file);
decoder *opus_decoder_open(int file);
