// A sink that collects what it is given.
#pragma once

#include "cub3d.h"

typedef struct memory_sink {
    char *text; // ends in NUL; free it
    size_t size;
} memory_sink;

// Start from zeros.
cub_sink memory_sink_open(memory_sink *m);
