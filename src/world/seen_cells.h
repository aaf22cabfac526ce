// Which cells of a map the player has seen: one bit for each, row by row, 32 to a word.
#pragma once

#include "scene/cell_list.h"
#include "scene/grid.h"

static inline uint32_t seen_word_count(const grid *g) {
    return ((uint32_t)g->width * (uint32_t)g->height + 31) / 32;
}

static inline uint32_t seen_bit(const grid *g, cell c) {
    return (uint32_t)c.y * (uint32_t)g->width + (uint32_t)c.x;
}

// False for a cell that is off the map.
static inline bool seen_has(const uint32_t *words, const grid *g, cell c) {
    return grid_contains(g, c.x, c.y) && words[seen_bit(g, c) / 32] >> seen_bit(g, c) % 32 & 1;
}
