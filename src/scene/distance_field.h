// How much open floor lies round each part of the map, so that a ray can leap over it. It is kept
// for blocks of cells, which makes it small and quick to build even for the largest map.
#pragma once

#include "base/arena.h"
#include "scene/grid.h"
#include "scene/tile.h"

enum { BLOCK_SIDE = 8 };

// Whether a ray passes through such a cell without a second look.
static inline bool tile_is_clear(const tile *t) {
    return tile_is_walkable(t) && t->kind != TILE_DOOR;
}

// For each block, how many king's moves away the nearest block is that holds a wall or a door.
// So 0 promises nothing, 1 that the block itself is open, and 2 that its neighbours are too.
typedef struct distance_field {
    ptrdiff_t stride;
    uint8_t *blocks; // the block at (0, 0); a border of zeros lies round them all
} distance_field;

// If memory runs out, the arena knows.
void distance_field_build(distance_field *field, arena *storage, const grid *g,
                          const tile tiles[TILE_COUNT]);

// The clearance of the block that holds a cell of the map.
static inline int32_t distance_field_at(const distance_field *field, int32_t x, int32_t y) {
    const ptrdiff_t row = (ptrdiff_t)((uint32_t)y / BLOCK_SIDE);
    return field->blocks[row * field->stride + (ptrdiff_t)((uint32_t)x / BLOCK_SIDE)];
}
