// Writes a demo as it is played. Ticks with the same input share a line.
#pragma once

#include "base/macros.h"
#include "demo/keywords.h"

typedef struct record_writer {
    cub_sink sink;
    bool failed;
    uint64_t ticks, size;
    cub_input held;
    uint32_t repeats; // ticks of `held` that are not written yet
} record_writer;

// `start` is KEYWORD_SCENE or KEYWORD_FROM, and `path` is what follows it.
void record_header(record_writer *r, keyword start, const char *path,
                   const cub_scene_options *options);
// It follows the header. The normal difficulty has no line.
void record_difficulty(record_writer *r, cub_difficulty difficulty);
void record_tick(record_writer *r, cub_input input);
void record_end_line(record_writer *r);
void record_scene_hash(record_writer *r, uint64_t hash);
void record_game_hash(record_writer *r, uint64_t hash);

// A save is written with these too.
//
// Up to 79 bytes.
PRINTF_LIKE(2) void record_print(record_writer *r, const char *format, ...);
// A line of one word and a value, which is quoted if need be.
void record_quoted(record_writer *r, const char *word, const char *value);
// The header without its first line.
void record_settings(record_writer *r, keyword start, const char *path,
                     const cub_scene_options *options);
