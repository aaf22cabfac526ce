// Precomposed characters, and the letters and combining marks that Unicode says they stand for.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { DECOMPOSITION_PARTS = 4 };

typedef struct decomposition {
    uint16_t code;
    uint16_t parts[DECOMPOSITION_PARTS]; // fully decomposed, and then zeros
} decomposition;

// Sorted by code.
extern const decomposition decompositions[];
extern const size_t decomposition_count;
