// PNG for the builds without libpng. It reads only what test_ports.py writes: RGBA, with no filter
// and no compression, so that the pixels lie in the file as they are.
#include <string.h>

#include "cub3d_internal.h"

// Before the rows: the signature, IHDR, the start of IDAT, and the headers of zlib and its block.
enum { ROWS_AT = 8 + 25 + 8 + 2 + 5 };

bool cub_supply_png(const void *file, size_t size, uint32_t width, uint32_t height, uint8_t *rgba) {
    const size_t row_bytes = (size_t)width * 4;
    const size_t stride = 1 + row_bytes; // each row begins by naming its filter
    if (size < ROWS_AT + stride * height) {
        return false;
    }
    for (size_t y = 0; y < height; y++) {
        memcpy(rgba + y * row_bytes, (const uint8_t *)file + ROWS_AT + y * stride + 1, row_bytes);
    }
    return true;
}
