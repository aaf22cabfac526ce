// Cuts text into numbered lines, whichever system ended them. A copy of the cursor is a bookmark.
#pragma once

#include "base/span.h"

typedef struct line {
    span text; // without its end
    uint32_t number;
} line;

typedef struct lines {
    span rest;
    uint32_t taken;
    const char *next_lf; // remembered, so that a file without any is still read in linear time
} lines;

static inline lines lines_of(span content) {
    return (lines){.rest = content};
}

bool lines_next(lines *cursor, line *next);
