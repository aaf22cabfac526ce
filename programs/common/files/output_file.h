// The one way in which a command writes a file.
//
// It refuses a name that leads to an input of the run, or to another output that is still open.
//
// A file is written whole or not at all: the bytes go to a temporary file, which then takes the
// name. A symbolic link is followed. An old file is replaced only if the new one can have all its
// metadata, and if it has no other hard link, which would go on showing the old bytes.
//
// A pipe, a device, standard output and standard error cannot be replaced, and are written
// directly.
#pragma once

#include "common/files/output_target.h"
#include "common/files/temporary_file.h"
#include "cub3d.h"

#include <stdio.h>

// It must not move until it is closed.
typedef struct output_file {
    const char *name; // as the user gave it
    FILE *stream;
    char *buffer;        // the stream's
    size_t unsent_bytes; // written since the disk was last told to begin
    output_target target;
    int error;          // the errno of the first step that failed
    bool has_temporary; // or else it is written directly
    bool is_committed;
    temporary_file temporary;
    struct output_file *next; // of those that are open
} output_file;

// Finds out whether the file may be written, and claims it. Call it once the inputs are read, and
// before any long work.
bool output_file_reserve(output_file *file, const char *name);

// Likewise for a file that is to replace nothing. It gets its name from `output_file_commit_new`.
// `beside` is that name, or any other in the same folder.
bool output_file_reserve_new(output_file *file, const char *beside);

// Claims standard output for text that the command will print. Only closing follows this.
bool output_file_reserve_stdout(output_file *file);

// Fails if standard output is one of the files that have been read so far.
bool output_check_stdout(void);

// Opens the stream of a reserved file. For a named pipe, this waits until there is a reader.
bool output_file_begin(output_file *file);

// Where the bytes go. A write that fails is reported by `output_file_finish`.
cub_sink output_file_sink(output_file *file);

// Stores what was written, and ends the stream. `produced` is the producer's own verdict: with
// every write a success, false means that it ran out of memory.
bool output_file_finish(output_file *file, bool produced);

// Puts a file in its place. Finish all the files of one command before committing any. It accepts
// all zeros.
bool output_file_commit(output_file *file);

// No signal comes between one and the next.
bool output_file_commit_all(output_file *const *files, size_t count);

// Names a file that was reserved as new, unless the name is taken. Alone among these calls it
// prints nothing, and returns 0 or an errno. After EEXIST, another name may be tried.
int output_file_commit_new(output_file *file, const char *name);

// Fails with the cause that errno holds.
bool output_file_fail(output_file *file);

// Always comes last, and removes a file that was not committed. It accepts all zeros.
void output_file_close(output_file *file);

// All of the above, to rewrite an input on purpose with bytes that are at hand.
bool output_file_save(const char *name, const void *bytes, size_t count);
