// Writes a demo as it is played. Ticks with the same input share a line.
#pragma once

#include "base/macros.h"
#include "demo/words.h"

// `start` is KEYWORD_SCENE or KEYWORD_FROM, and `path` is what follows it.
void record_header(cub_recorder *r, keyword start, const char *path,
                   const cub_scene_options *options);
void record_tick(cub_recorder *r, cub_input input);
void record_end_line(cub_recorder *r);
void record_scene_hash(cub_recorder *r, uint64_t hash);
void record_game_hash(cub_recorder *r, uint64_t hash);

// A save is written with these too.
//
// Up to 79 bytes.
PRINTF_LIKE(2) void record_print(cub_recorder *r, const char *format, ...);
// A line of one word and a value, which is quoted if need be.
void record_quoted(cub_recorder *r, const char *word, const char *value);
// The header without its first line.
void record_settings(cub_recorder *r, keyword start, const char *path,
                     const cub_scene_options *options);
