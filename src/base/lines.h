// Splits text into numbered lines, ended by LF, CR LF or CR. Copy the iterator to look ahead.
#pragma once

#include "base/span.h"

typedef struct line {
    span text; // without its line ending
    uint32_t number;
} line;

typedef struct lines {
    span rest;
    uint32_t taken;
    const char *next_lf; // cached, so that a file without LF is still read in linear time
} lines;

static inline lines lines_of(span content) {
    return (lines){.rest = content};
}

bool lines_next(lines *cursor, line *next);
