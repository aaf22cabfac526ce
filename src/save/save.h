// A save is text: a header like a demo's, then the block of the game's state as decimal numbers,
// and last a checksum. game/fields.c decides which numbers there are. docs/saves.md has the format.
#pragma once

#include "demo/header.h"
#include "format/signatures.h"
#include "game/state.h"

enum { SAVE_VERSION = 1 };

struct cub_save {
    arena memory;  // holds the save itself
    header header; // its cursor is at the first record
    levels levels;
    const char *level; // the path of the one that the game is in
    place scene_hash_at;
    uint64_t scene_hash;
    uint32_t name_count; // of keys or of weapons, whichever is more
    const char *title;   // of that level
    const char *previous_title;
    game_state state; // the first record, for a summary
};

// The paths are from the save's folder. False if the sink fails.
bool save_write(const cub_game *game, const char *scene, const char *level,
                const cub_scene_options *options, cub_sink sink);

// Reads the file at `header.source.path` up to its records, and checks its version and checksum.
void save_read_header(cub_save *save, diag *d);

// Fills `save->state`, and checks it as save_read_records does.
void save_read_state(cub_save *save, diag *d);

// Fills a game from game_allocate with the records of the parts before `end`, and checks the range
// of each value. If one is faulty, it says so and returns false.
bool save_read_records(const cub_save *save, part end, cub_game *game, diag *d);

// Says that the save is damaged, and where.
void save_reject(diag *d, place where, const char *what);
