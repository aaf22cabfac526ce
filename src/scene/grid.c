#include "scene/grid.h"

#include <string.h>

bool grid_create(grid *g, arena *storage, int32_t width, int32_t height, uint8_t fill) {
    const size_t stride = (size_t)width + 2;
    const size_t rows = (size_t)height + 2;
    uint8_t *block = arena_alloc(storage, rows, stride);
    if (block) {
        memset(block, fill, rows * stride);
        *g = (grid){width, height, (ptrdiff_t)stride, block + stride + 1};
    }
    return block != NULL;
}
