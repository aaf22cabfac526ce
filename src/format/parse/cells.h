// Turns the rows of a map into the scene's grid, and finds the player.
#pragma once

#include "format/parse/rows.h"

typedef struct map_summary {
    uint64_t players;
    int32_t player_x, player_y;  // of the first
    bool has_unknown_characters; // characters without a meaning, which stand in the grid as walls
} map_summary;

// False if memory runs out.
bool cells_read(loader *l, rows *all, map_summary *found);
