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

// The cells round it count too, so that two open blocks that touch are level with each other.
static bool block_is_level(const grid *g, const tile *tiles, const cell_heights *heights, int32_t x,
                           int32_t y) {
    const ptrdiff_t first = grid_index(g, x * BLOCK_SIDE, y * BLOCK_SIDE);
    for (int row = -1; row <= BLOCK_SIDE; row++) {
        for (int column = -1; column <= BLOCK_SIDE; column++) {
            const ptrdiff_t at = first + row * g->stride + column;
            if (memcmp(&heights[at], &heights[first], sizeof *heights) != 0 ||
                tile_is_lift(&tiles[g->cells[at]])) {
                return false;
            }
        }
    }
    return true;
}

static void widen(height_limits *r, int32_t lowest, int32_t highest) {
    *r = (height_limits){MIN(r->lowest, lowest), MAX(r->highest, highest)};
}

static int32_t highest_in_cell(const tile *t, cell_heights h) {
    if (h.top < HEIGHT_SKY) {
        return h.top;
    }
    return h.floor + (tile_is_lift(t) ? (int32_t)t->platform.rises : 0) +
           (tile_has_panel(t) ? OPENING_HEIGHT : 0);
}

static block_heights heights_of_block(const grid *g, const tile *tiles, const cell_heights *heights,
                                      int32_t x, int32_t y) {
    block_heights b = {true, true, -HEIGHT_SKY, {INT32_MAX, INT32_MIN}, {INT32_MAX, INT32_MIN}};
    for (int row = 0; row < BLOCK_SIDE; row++) {
        const ptrdiff_t first = grid_index(g, x * BLOCK_SIDE, y * BLOCK_SIDE + row);
        for (ptrdiff_t at = first; at < first + BLOCK_SIDE; at++) {
            const tile *t = &tiles[g->cells[at]];
            const int32_t rises = tile_is_lift(t) ? (int32_t)t->platform.rises : 0;
            const int32_t highest =
                t->kind == TILE_VOID ? -HEIGHT_SKY : highest_in_cell(t, heights[at]);
            b.is_clear &= tile_is_clear(t);
            b.highest = MAX(b.highest, highest);
            widen(&b.floors, heights[at].floor, heights[at].floor + rises);
            widen(&b.ceilings, heights[at].ceiling, heights[at].ceiling);
        }
    }
    return b;
}

static int32_t highest_in_map(const grid *g, const tile *tiles, const cell_heights *heights) {
    int32_t highest = 0;
    for (int32_t y = 0; y < g->height; y++) {
        for (ptrdiff_t at = grid_index(g, 0, y); at < grid_index(g, g->width, y); at++) {
            const int32_t here = highest_in_cell(&tiles[g->cells[at]], heights[at]);
            highest = MAX(highest, here);
        }
    }
    return highest;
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
                          const tile tiles[TILE_COUNT], const cell_heights *heights) {
    // Blocks that the map's edge cuts short are not open, so they serve as the border.
    const int32_t width = g->width / BLOCK_SIDE;
    const int32_t height = g->height / BLOCK_SIDE;
    uint8_t *memory = arena_alloc_zeroed(storage, (size_t)height + 2, (size_t)width + 2);
    block_heights *ranges =
        heights ? arena_alloc_zeroed(storage, ((size_t)height + 2) * ((size_t)width + 2),
                                     sizeof *ranges)
                : NULL;
    if (!memory || (heights && !ranges)) {
        return;
    }
    field->stride = width + 2;
    field->blocks = memory + field->stride + 1;
    field->heights = ranges ? ranges + field->stride + 1 : NULL;
    field->highest = heights ? highest_in_map(g, tiles, heights) : CELL;
    for (int i = 0; i < TILE_COUNT; i++) {
        field->is_clear[i] = tile_is_clear(&tiles[i]);
    }

    const uint8_t *open_row = NULL;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            uint8_t *block = &field->blocks[y * field->stride + x];
            const bool is_clear = block_is_open(g, tiles, x, y, &open_row);
            if (heights) {
                field->heights[y * field->stride + x] = heights_of_block(g, tiles, heights, x, y);
            }
            const bool is_open = is_clear && (!heights || block_is_level(g, tiles, heights, x, y));
            *block = is_open ? UINT8_MAX : 0;
            relax(block, 1, field->stride);
        }
    }
    for (int32_t y = height - 1; y >= 0; y--) {
        for (int32_t x = width - 1; x >= 0; x--) {
            relax(&field->blocks[y * field->stride + x], -1, -field->stride);
        }
    }
}
