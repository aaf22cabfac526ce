// The lines that Markdown puts round a block of code, which get copied with a scene.
#pragma once

#include "format/loader.h"

typedef struct fences {
    char open; // what the fence that has been reported is made of, or NUL
    bool is_counted, may_delete;
} fences;

// For a line that is no element and no valid row. `after` stands just after it.
bool fence_is_above_map(span content, lines after);

// A pair of fences is one finding.
void fence_reject(loader *l, fences *seen, place whole, rule broken);
