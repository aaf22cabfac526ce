// Where the assets that come with cub3D may be. No path is compiled in, so an installation can
// move.
#pragma once

#include "base/arena.h"

enum { MAX_STOCK_PLACES = 16 };

typedef struct stock_places {
    const char *folders[MAX_STOCK_PLACES]; // absolute, each with a slash at its end; the best first
    size_t count;
} stock_places;

// The folders need not exist. Their names last as long as `storage`.
stock_places sys_stock_places(arena *storage);
