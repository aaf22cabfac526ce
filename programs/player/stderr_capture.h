// Holds back whatever is written to standard error. The libraries under SDL grumble there as they
// look for a display, and if they find none, `Error` has to come first. They do the same
// over a missing sound device, which is no error at all.
#pragma once

#include <stdio.h>

typedef struct muffle {
    FILE *held; // NULL if nothing could be held back
    int original;
} muffle;

muffle muffle_begin(void);

// Gives standard error back. What was held is still held.
void muffle_end(const muffle *m);

// Writes out what was held, and releases it.
void muffle_replay(const muffle *m);

// Releases it unseen.
void muffle_discard(const muffle *m);
