// How far each part of the map is from any wall or door, so that a ray can skip empty space. It is
// kept for blocks of cells, which makes it small and quick to build even for the largest map.
#pragma once

#include "base/arena.h"
#include "scene/grid.h"
#include "scene/heights.h"
#include "scene/tile.h"

enum { BLOCK_SIDE = 8 };

// Whether such a cell can never stop a ray.
static inline bool tile_is_clear(const tile *t) {
    return tile_is_walkable(t) && !tile_has_panel(t);
}

typedef struct height_limits {
    int32_t lowest, highest;
} height_limits;

// A ray that stays between a block's floors and its ceilings meets nothing there, if it is clear.
// Nor does one that stays above all of it.
typedef struct block_heights {
    bool is_on_map;  // all of its cells are; if not, the rest is not set
    bool is_clear;   // all of its cells are
    int32_t highest; // nothing but the sky is above this
    height_limits floors, ceilings;
} block_heights;

// For each block, the Chebyshev distance, in blocks, to the nearest one with a wall or a door.
// So 0 promises nothing, 1 that the block itself is open, and 2 that its neighbours are too.
// With heights, a block is open only if it is level with all the cells round it, and has no lift.
typedef struct distance_field {
    ptrdiff_t stride;
    uint8_t *blocks;           // the block at (0, 0); a border of zeros lies round them all
    bool is_clear[TILE_COUNT]; // tile_is_clear of each, which a ray reads faster from here
    int32_t highest;           // with heights: nothing but the sky is ever above this
    block_heights *heights;    // with heights: laid out as `blocks` is
} distance_field;

// `heights` is NULL for a flat scene. If memory runs out, the arena's `failed` is set.
void distance_field_build(distance_field *field, arena *storage, const grid *g,
                          const tile tiles[TILE_COUNT], const cell_heights *heights);

// Of the block that is `x` blocks from the west and `y` from the north.
static inline const block_heights *distance_field_heights(const distance_field *field, int32_t x,
                                                          int32_t y) {
    return &field->heights[y * field->stride + x];
}

// The distance for the block that holds a cell of the map.
static inline int32_t distance_field_at(const distance_field *field, int32_t x, int32_t y) {
    const ptrdiff_t row = (ptrdiff_t)((uint32_t)y / BLOCK_SIDE);
    return field->blocks[row * field->stride + (ptrdiff_t)((uint32_t)x / BLOCK_SIDE)];
}
