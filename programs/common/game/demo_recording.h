// A demo file that is written as its game is played. After each tick the file is a whole demo, so
// no way of ending the program can lose it. Only the last hash waits for an orderly end.
#pragma once

#include "common/files/output_file.h"
#include "common/game/loaded_game.h"

typedef struct recording {
    output_file file;
    cub_recording *recorder;
    bool has_failed; // and has said why

    // The latest tick's text: the lines that are final, and then the demo's ending, which the next
    // tick writes over. A pipe cannot take anything back, so it gets the ending only once.
    FILE *text;
    char *bytes;
    size_t size;
    volatile size_t ending_size; // 0 while `bytes` is changing
    off_t ending_offset;         // in the file
    cleanup pipe_ending;
} recording;

// Fails now if the file cannot be written. Close the recording even then; all zeros will do too.
// It must not move until it is closed.
bool recording_open(recording *r, const char *name, const loaded_game *fresh);
void recording_close(recording *r);

// Call it when play begins. The demo takes its name, unless an older file has that: then the older
// one stays until there is a tick to keep.
void recording_start(recording *r);

// Call it after each tick. False if the recording must end, because it has failed or is full.
bool recording_add(recording *r, const cub_input *input, const cub_game *game);

// `game` is NULL if it has gone on past the last tick that was added.
bool recording_finish(recording *r, const cub_game *game);
