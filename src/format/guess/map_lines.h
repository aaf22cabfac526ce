// Finds the map in a file whose other lines may be anything, and whose cells may be any character.
#pragma once

#include "format/guess/line_kind.h"
#include "format/loader.h"

typedef struct sorted_line {
    line line;
    line_kind kind;
    span layers; // for LINE_LAYERS, from the start of this line
} sorted_line;

typedef struct sorted_lines {
    sorted_line *items;
    size_t count;
} sorted_lines;

// Gives every line that is not blank or in a layer its kind. False past a limit, or if memory runs
// out.
bool map_lines_sort(loader *l, sorted_lines *all);
