// What the headers of a sound file say. `check` and the player both go by this, so they agree.
// Like cub3d_internal.h, it is for our own programs: it is not installed, and may change.
#pragma once

#include "cub3d.h"

// More sounds than any valid scene has.
enum { CUB_MAX_SOUNDS = 400 };

// The limits on sounds that are decoded whole: on each, and on those of a scene together.
enum { CUB_SOUND_MINUTES = 30, CUB_SCENE_SOUND_MINUTES = 60 };

// A run of whole blocks can be decoded by itself, given the fmt chunk.
typedef struct cub_wav_layout {
    uint32_t format_start, format_size; // of the fmt chunk's contents
    uint32_t data_start, block_count;   // only blocks that the file really has
    uint32_t block_size, block_frames;  // outside ADPCM, a block is one frame
    uint32_t channels;
    uint32_t predictor_count; // 0 but for Microsoft ADPCM
} cub_wav_layout;

// Reads no more of the file than it must. False if nothing in it can be played.
bool cub_wav_inspect(const cub_reader *reader, const char *path, uint64_t size,
                     cub_wav_layout *layout);

// The most that SDL can convert.
enum { CUB_MAX_CHANNELS = 8, CUB_HIGHEST_SAMPLE_RATE = 4194302 };
