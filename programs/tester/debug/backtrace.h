// Places in the student's own code, innermost first, and how they are written.
#pragma once

#include "tester/results.h"

enum { LONGEST_SYMBOL = 80, BACKTRACE_FRAMES = 16 };

typedef struct source_place {
    char function[LONGEST_SYMBOL];
    char file[LONGEST_SYMBOL]; // without its folders; empty if it is unknown
    uint32_t line;             // or 0
} source_place;

typedef struct backtrace {
    source_place frames[BACKTRACE_FRAMES];
    size_t count;
    const char *advice; // how to get a better one, or NULL for the usual advice
} backtrace;

// Control characters in the names are replaced. `file` ends after `file_length` bytes.
source_place source_place_of(const char *function, const char *file, size_t file_length,
                             uint32_t line);

// Such as "parse_map (map.c:42)".
sentence source_place_text(const source_place *place);

// Adds an outer frame if there is room. A recursive call appears once.
void backtrace_add(backtrace *b, const source_place *place);

// The innermost frame. If that is in libft, the caller is named too, since the fault is usually
// there. Empty if there are no frames.
sentence backtrace_place(const backtrace *b);

// Blames a failure on `what`, such as "SIGSEGV" or "a leak", in that place, and gives it
// the backtrace. `r` may be NULL.
void backtrace_blame(const backtrace *b, result *r, gravity g, const char *what);
