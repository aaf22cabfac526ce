// Turns the rows of a map into the scene's grid, and finds the player.
#pragma once

#include "format/parse/rows.h"

typedef struct map_summary {
    uint64_t players;
    int32_t player_x, player_y; // of the first
    uint32_t player_line;
    bool has_unknown_characters; // the grid has walls in their place
    bool has_separators;         // such as commas between the cells, which distort the map's shape
    bool has_faulty_mechanisms;  // or layers, so that it does not play as it was meant to
    place likely_player;         // an unknown character in a map without a player, or zeros
} map_summary;

// False if memory runs out.
bool cells_read(loader *l, rows *all, map_summary *found);

void cells_reject_missing_map(loader *l, const rows *all);

// For the map's first D.
void cells_check_door_dialect(diag *d, place where);

// Makes the cell floor, and starts the player there. `letter` is N, S, E or W, in either case.
void cells_place_player(cub_scene *scene, map_summary *found, place letter, cell at);

static inline bool cells_is_player(uint8_t c) {
    return c == 'N' || c == 'S' || c == 'E' || c == 'W';
}

static inline bool cells_touch_void(const grid *g, cell c) {
    return grid_at(g, c.x - 1, c.y) == CELL_VOID || grid_at(g, c.x + 1, c.y) == CELL_VOID ||
           grid_at(g, c.x, c.y - 1) == CELL_VOID || grid_at(g, c.x, c.y + 1) == CELL_VOID;
}
