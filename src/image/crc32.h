// The CRC of a PNG chunk. zlib has it, but nobody packages that for WebAssembly.
#pragma once

#include "base/span.h"

// The remainders of each byte followed by 0 to 3 zero bytes, for "slicing by 4".
typedef struct crc32_table {
    uint32_t slices[4][256];
} crc32_table;

void crc32_prepare(crc32_table *table);
uint32_t crc32_of(const crc32_table *table, span bytes);
