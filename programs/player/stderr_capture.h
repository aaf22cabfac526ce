// Holds back whatever is written to standard error. The libraries under SDL print warnings as they
// look for a display, and if they find none, `Error` has to come first. They do the same
// over a missing sound device, which is no error at all.
#pragma once

#include <stdio.h>

typedef struct stderr_capture {
    FILE *held; // NULL if nothing could be held back
    int original;
} stderr_capture;

stderr_capture stderr_capture_begin(void);

// Gives standard error back. What was held is still held.
void stderr_capture_end(const stderr_capture *m);

// Writes out what was held, and releases it.
void stderr_capture_replay(const stderr_capture *m);

// Releases it unseen.
void stderr_capture_discard(const stderr_capture *m);
