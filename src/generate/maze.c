// A maze by randomised depth-first search (the "recursive backtracker") over the junctions, which
// are the cells with two odd coordinates. It needs no stack: until the search has finished with a
// junction, that cell holds the direction of its parent.
#include "generate/map_text.h"

#include <string.h>

enum { NO_DIRECTION = DIRECTION_COUNT };

static bool is_undug(const map_text *map, int x, int y) {
    return x > 0 && y > 0 && x < map->width - 1 && y < map->height - 1 &&
           *map_at(map, x, y) == MAP_WALL;
}

static int choose_direction(const map_text *map, int x, int y, rng *random) {
    int directions[DIRECTION_COUNT];
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (is_undug(map, x + 2 * direction_x[direction], y + 2 * direction_y[direction])) {
            directions[count++] = direction;
        }
    }
    return count > 0 ? directions[rng_between(random, 0, count - 1)] : NO_DIRECTION;
}

static int any_junction(int side, rng *random) {
    return 1 + 2 * rng_between(random, 0, (side - 3) / 2);
}

static void walk(map_text *map, rng *random) {
    int x = any_junction(map->width, random);
    int y = any_junction(map->height, random);
    *map_at(map, x, y) = NO_DIRECTION;
    for (;;) {
        int direction = choose_direction(map, x, y, random);
        if (direction != NO_DIRECTION) {
            *map_at(map, x + direction_x[direction], y + direction_y[direction]) = MAP_FLOOR;
            *map_at(map, x + 2 * direction_x[direction], y + 2 * direction_y[direction]) =
                (char)((direction + 2) % DIRECTION_COUNT);
        } else {
            direction = (unsigned char)*map_at(map, x, y);
            *map_at(map, x, y) = MAP_FLOOR;
            if (direction == NO_DIRECTION) {
                return;
            }
        }
        x += 2 * direction_x[direction];
        y += 2 * direction_y[direction];
    }
}

// An even width or height leaves a spare line of wall. Doubling one line of junctions fills it.
static void fill_even_sides(map_text *map, rng *random) {
    if (map->width % 2 == 0) {
        const int x = any_junction(map->width, random);
        for (int y = 0; y < map->height; y++) {
            memmove(map_at(map, x + 1, y), map_at(map, x, y), (size_t)(map->width - 1 - x));
        }
    }
    if (map->height % 2 == 0) {
        const int doubled = any_junction(map->height, random);
        for (int y = map->height - 1; y > doubled; y--) {
            memcpy(map_at(map, 0, y), map_at(map, 0, y - 1), (size_t)map->width);
        }
    }
}

void map_dig_maze(map_text *map, rng *random) {
    walk(map, random);
    fill_even_sides(map, random);
}
