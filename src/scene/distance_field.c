#include "scene/distance_field.h"

#include <string.h>

#include "base/macros.h"

static bool row_is_open(const uint8_t *cells, const tile *tiles) {
    for (int x = 0; x < BLOCK_SIDE; x++) {
        if (!tile_is_clear(&tiles[cells[x]])) {
            return false;
        }
    }
    return true;
}

// Most rows of a large map's blocks are like the last, so `open_row` remembers one that was open.
static bool block_is_open(const grid *g, const tile *tiles, int32_t x, int32_t y,
                          const uint8_t **open_row) {
    const uint8_t *cells = g->cells + grid_index(g, x * BLOCK_SIDE, y * BLOCK_SIDE);
    for (int row = 0; row < BLOCK_SIDE; row++, cells += g->stride) {
        if (*open_row && memcmp(cells, *open_row, BLOCK_SIDE) == 0) {
            continue;
        }
        if (!row_is_open(cells, tiles)) {
            return false;
        }
        *open_row = cells;
    }
    return true;
}

// A block is at most one block further from a wall than the four neighbours that a sweep has
// already passed. `along` and `across` lead to the sweep's next block and next row.
static void relax(uint8_t *block, ptrdiff_t along, ptrdiff_t across) {
    const int beside = MIN(block[-along], block[-across]);
    const int diagonal = MIN(block[-across - 1], block[-across + 1]);
    const int moves = MIN(beside, diagonal) + 1;
    *block = (uint8_t)MIN(*block, moves);
}

void distance_field_build(distance_field *field, arena *storage, const grid *g,
                          const tile tiles[TILE_COUNT]) {
    // Blocks that the map's edge cuts short are not open, so they serve as the border.
    const int32_t width = g->width / BLOCK_SIDE;
    const int32_t height = g->height / BLOCK_SIDE;
    uint8_t *memory = arena_alloc_zeroed(storage, (size_t)height + 2, (size_t)width + 2);
    if (!memory) {
        return;
    }
    field->stride = width + 2;
    field->blocks = memory + field->stride + 1;

    const uint8_t *open_row = NULL;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            uint8_t *block = &field->blocks[y * field->stride + x];
            *block = block_is_open(g, tiles, x, y, &open_row) ? UINT8_MAX : 0;
            relax(block, 1, field->stride);
        }
    }
    for (int32_t y = height - 1; y >= 0; y--) {
        for (int32_t x = width - 1; x >= 0; x--) {
            relax(&field->blocks[y * field->stride + x], -1, -field->stride);
        }
    }
}
