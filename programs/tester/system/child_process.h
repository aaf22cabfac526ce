// Another program, started without a shell in a session and process group of its own. Its output
// is read as it comes, so that it never blocks, and the start and the end of it are kept.
#pragma once

#include "common/signals.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { CHILD_STREAMS = 2, CHILD_KEPT_BYTES = 1 << 16, CHILD_MAX_MIB = 256 };

typedef struct stream {
    int pipe; // -1 once it is closed
    size_t length;
    char text[CHILD_KEPT_BYTES + 1]; // without NULs and colour codes
    bool in_escape;
} stream;

typedef struct child {
    pid_t pid;     // 0 once it is gone
    pid_t session; // the same number, which stays
    int flood_signal;
    uint64_t started, printed;
    bool ended; // by itself, and then one of the next two says how
    int status, signal;
    stream streams[CHILD_STREAMS]; // standard output, then standard error
    cleanup termination;
} child;

// `argv[0]` is a path, or else is looked for in PATH. Returns 0 or an errno. The child must not
// move until it is stopped.
int child_start(child *c, const char *const *argv);

// The same in another working directory, from which a relative `argv[0]` is then found. With NULL
// it stays in ours.
int child_start_in(child *c, const char *const *argv, const char *folder);

typedef struct child_setup {
    const char *folder;
    const char *const *variables; // each NAME=VALUE, and NULL after the last
    int flood_signal;             // sent shortly before it is stopped for printing too much
} child_setup;

// The same again. Any member of the setup may be zero.
int child_start_with(child *c, const char *const *argv, child_setup setup);

// Lets it run for this long. False as soon as it has ended, or has printed more than the limit, or
// we are interrupted.
bool child_wait(child *c, uint32_t milliseconds);

uint32_t child_age(const child *c); // in milliseconds
bool child_floods(const child *c);
bool child_printed(const child *c, const char *text);

// Asks it to end, and gives it time to clean up.
void child_terminate(child *c);

// Kills whatever is left of its group. Always comes last; what it printed can still be read.
void child_stop(child *c);
