#include "scene/clearance.h"

#include <string.h>

#include "base/macros.h"

static bool row_is_open(const uint8_t *cells, const tile *tiles) {
    // Most rows of a large map are one character repeated, and then one look-up is enough.
    const int count = memcmp(cells, cells + 1, BLOCK_SIDE - 1) == 0 ? 1 : BLOCK_SIDE;
    for (int x = 0; x < count; x++) {
        if (!tile_is_clear(&tiles[cells[x]])) {
            return false;
        }
    }
    return true;
}

static bool block_is_open(const grid *g, const tile *tiles, int32_t x, int32_t y) {
    for (int32_t row = 0; row < BLOCK_SIDE; row++) {
        if (!row_is_open(g->cells + grid_index(g, x * BLOCK_SIDE, y * BLOCK_SIDE + row), tiles)) {
            return false;
        }
    }
    return true;
}

// A block is at most one move further from a wall than the four neighbours that a sweep has
// already passed. `along` and `across` lead to the sweep's next block and next row.
static void relax(uint8_t *block, ptrdiff_t along, ptrdiff_t across) {
    const int beside = MIN(block[-along], block[-across]);
    const int diagonal = MIN(block[-across - 1], block[-across + 1]);
    const int moves = MIN(beside, diagonal) + 1;
    *block = (uint8_t)MIN(*block, moves);
}

void clearance_build(clearance *c, arena *home, const grid *g, const tile tiles[TILE_COUNT]) {
    // Blocks that the map's edge cuts short are not open, so they serve as the border.
    const int32_t width = g->width / BLOCK_SIDE;
    const int32_t height = g->height / BLOCK_SIDE;
    uint8_t *memory = arena_take_zeros(home, (size_t)height + 2, (size_t)width + 2);
    if (!memory) {
        return;
    }
    c->stride = width + 2;
    c->blocks = memory + c->stride + 1;

    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            uint8_t *block = &c->blocks[y * c->stride + x];
            *block = block_is_open(g, tiles, x, y) ? UINT8_MAX : 0;
            relax(block, 1, c->stride);
        }
    }
    for (int32_t y = height - 1; y >= 0; y--) {
        for (int32_t x = width - 1; x >= 0; x--) {
            relax(&c->blocks[y * c->stride + x], -1, -c->stride);
        }
    }
}
