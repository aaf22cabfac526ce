// A generated map: walls all round, one connected floor, and a player. The time taken is in
// proportion to the number of cells.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/arena.h"
#include "generate/directions.h"
#include "generate/rng.h"

enum { MAP_WALL = '1', MAP_FLOOR = '0' };

// The rows are stored as in the .cub file, each followed by a newline.
typedef struct map_text {
    int width, height;
    char *text;
} map_text;

// All wall. False if memory runs out.
bool map_create(map_text *map, arena *storage, int width, int height);

static inline size_t map_size(const map_text *map) {
    return ((size_t)map->width + 1) * (size_t)map->height;
}

static inline char *map_at(const map_text *map, int x, int y) {
    return map->text + ((size_t)map->width + 1) * (size_t)y + x;
}

// A perfect maze: there is exactly one path between any two cells.
void map_dig_maze(map_text *map, rng *random);

// Rooms joined by corridors, with some loops. False if memory runs out.
bool map_dig_rooms(map_text *map, arena *scratch, rng *random);

// Puts the player on the floor cell that has the most open view.
void map_place_player(map_text *map);
