// Whether a sound file can be played, and for how long, found without decoding it.
#pragma once

#include "base/arena.h"
#include "base/macros.h"
#include "base/span.h"
#include "cub3d_audio.h"

typedef struct sound_info {
    bool has_signature; // it starts as a file of its format does
    bool is_playable;   // true despite a fault, if the fault is in the sample data
    char fault[96];     // empty, or a phrase to print after the file's name
    uint64_t milliseconds;
    cub_wav_layout wav;
} sound_info;

// A parser gets the first bytes of a file, and a zeroed `info`. It returns 0 when it is done.
// Otherwise it returns how many bytes it needs: more than it got, and at most the file's size.
typedef size_t sound_parser(span start, size_t file_size, sound_info *info);

// Needs only what comes before the samples.
sound_parser wav_parse;

// An Ogg file states no length, so this one needs all of it.
sound_parser ogg_parse;

// Needs at most OGG_SAMPLED_BYTES, and knows of no fault or duration beyond them.
sound_parser ogg_parse_start;
enum { OGG_SAMPLED_BYTES = 8 << 20 };

// Reads as much of a file as `parse` asks for. False if it cannot be read, or memory runs out.
bool sound_inspect(arena *scratch, const cub_reader *reader, const char *path, size_t size,
                   sound_parser *parse, sound_info *info);

// For the parsers. Only the first fault is kept. Returns false.
PRINTF_LIKE(2) bool sound_fault(sound_info *info, const char *format, ...);

// False, with a fault, for what the player cannot convert.
bool sound_check_format(sound_info *info, uint32_t channels, uint32_t rate);

// The little-endian integer of `size` bytes at `offset`, which must lie within `bytes`.
static inline uint64_t little_endian(span bytes, size_t offset, size_t size) {
    uint64_t value = 0;
    while (size > 0) {
        value = value << 8 | (uint8_t)bytes.start[offset + --size];
    }
    return value;
}

static inline uint32_t u8_at(span bytes, size_t offset) {
    return (uint8_t)bytes.start[offset];
}

static inline uint32_t u16_at(span bytes, size_t offset) {
    return (uint32_t)little_endian(bytes, offset, 2);
}

static inline uint32_t u32_at(span bytes, size_t offset) {
    return (uint32_t)little_endian(bytes, offset, 4);
}
