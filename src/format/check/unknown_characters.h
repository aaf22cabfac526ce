// Characters in a map that have no meaning. Each is one finding, however many cells have it.
#pragma once

#include "format/loader.h"

typedef struct stray {
    place first;
    int32_t x, y; // of the first
    uint64_t count;
} stray;

typedef struct strays {
    stray *table; // by a hash of the character; NULL until one is added
} strays;

// `where` is one character. The grid must have it as a wall, or as void if it is a tab.
void strays_add(loader *l, strays *all, place where, int32_t x, int32_t y);

// Call it once the grid is complete. `player_line` is 0 if the map has no player. In that case it
// returns the n, e, s or w that was meant as one, if any. Otherwise it returns NULL.
const stray *strays_report(loader *l, const strays *all, uint32_t player_line);
