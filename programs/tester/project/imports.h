// Finds the functions that the student's own code calls and does not define.
#pragma once

#include "tester/project/project.h"

typedef struct symbol {
    char *name;    // owned
    size_t source; // an index into the project's sources
    bool defined;
} symbol;

typedef struct symbols {
    symbol *items;
    size_t count;
} symbols;

// Gives each function once, with the first source that calls it. Sources that `main` does not lead
// to, such as the unused part of libft, do not count. Returns NULL, or else why it cannot be known.
const char *imports_find(const project *p, symbols *imports);
void symbols_release(symbols *s);
