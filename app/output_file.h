// Writes a file whole or not at all. The bytes go to a temporary file beside it, which then takes
// its place and its mode. A symbolic link is followed. A pipe, a device or standard output cannot
// be replaced, so it is written directly.
#pragma once

#include "cub3d_internal.h"

#include <limits.h>
#include <stdio.h>

typedef struct output_file {
    const char *name; // as the user gave it
    FILE *stream;
    int error;                // the errno of the first write that failed
    char target[PATH_MAX];    // `name`, with links followed
    char temporary[PATH_MAX]; // empty if there is none
} output_file;

bool output_file_open(output_file *file, const char *name);

// Where the bytes go. A write that fails is reported by `output_file_finish`.
cub_sink output_file_sink(output_file *file);

// Finds out now whether what was written so far has found room.
bool output_file_flush(output_file *file);

// Stores what was written. `produced` is the producer's own verdict: with every write a success,
// false means that it ran out of memory.
bool output_file_finish(output_file *file, bool produced);

// Puts a finished file in its place. Finish all the files of one command before committing any.
bool output_file_commit(output_file *file);

// Always comes last, and removes a file that was not committed. It also accepts all zeros.
void output_file_close(output_file *file);

// All of the above, for bytes that are at hand.
bool output_file_save(const char *name, const void *bytes, size_t count);
