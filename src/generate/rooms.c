// The map is cut into sectors with a room in each. A small maze, with a junction for each sector,
// says which neighbours are joined.
#include "generate/map_text.h"

#include <string.h>

enum { SECTOR_SIDE = 8, MIN_ROOM_SIDE = 3, MIN_HALL_SIDE = 5, ONE_LOOP_IN = 4 };

// Cells along one axis, with both ends included.
typedef struct interval {
    int first, last;
} interval;

typedef struct room {
    interval x, y;
} room;

typedef struct room_grid {
    map_text *map;
    int columns, rows;
    uint32_t seed;
} room_grid;

static int sectors_along(int side) {
    const int count = (side + 1) / SECTOR_SIDE;
    return count > 0 ? count : 1;
}

// Every room covers the middle of its sector, so it always faces its neighbours.
static interval interval_in(int side, int sectors, int index, rng *random) {
    const int first = (side - 1) * index / sectors + 1;
    const int last = (side - 1) * (index + 1) / sectors - 1;
    const int spare = last - first + 1 - MIN_ROOM_SIDE;
    const int max_inset = sectors > 1 ? spare / 2 : 0;
    const int before = rng_between(random, 0, max_inset);
    const int after = rng_between(random, 0, max_inset / 2);
    return (interval){first + before, last - after};
}

// Computed again whenever it is needed, so the rooms take no memory.
static room room_at(const room_grid *layout, int column, int row) {
    rng random = {(uint64_t)layout->seed << 32 | (uint32_t)(row * layout->columns + column)};
    const interval x = interval_in(layout->map->width, layout->columns, column, &random);
    const interval y = interval_in(layout->map->height, layout->rows, row, &random);
    return (room){x, y};
}

static void dig(map_text *map, room r) {
    for (int y = r.y.first; y <= r.y.last; y++) {
        memset(map_at(map, r.x.first, y), MAP_FLOOR, (size_t)(r.x.last + 1 - r.x.first));
    }
}

// Each pillar has floor all round it, so none can cut the map in two.
static void raise_pillars(map_text *map, room r) {
    if (r.x.last - r.x.first + 1 >= MIN_HALL_SIDE && r.y.last - r.y.first + 1 >= MIN_HALL_SIDE) {
        *map_at(map, r.x.first + 1, r.y.first + 1) = MAP_WALL;
        *map_at(map, r.x.last - 1, r.y.first + 1) = MAP_WALL;
        *map_at(map, r.x.first + 1, r.y.last - 1) = MAP_WALL;
        *map_at(map, r.x.last - 1, r.y.last - 1) = MAP_WALL;
    }
}

static interval corridor_between(interval a, interval b, rng *random) {
    const int at = rng_between(random, a.first > b.first ? a.first : b.first,
                               a.last < b.last ? a.last : b.last);
    return (interval){at, at};
}

static bool is_joined(const map_text *links, int x, int y, rng *random) {
    return *map_at(links, x, y) == MAP_FLOOR || rng_between(random, 1, ONE_LOOP_IN) == 1;
}

// Also digs the corridors to the west and the north.
static void dig_room(const room_grid *layout, const map_text *links, int column, int row,
                     rng *random) {
    const room r = room_at(layout, column, row);
    dig(layout->map, r);
    if (rng_between(random, 0, 2) > 0) {
        raise_pillars(layout->map, r);
    }
    if (column > 0 && is_joined(links, 2 * column, 2 * row + 1, random)) {
        const room west = room_at(layout, column - 1, row);
        dig(layout->map, (room){{west.x.last, r.x.first}, corridor_between(west.y, r.y, random)});
    }
    if (row > 0 && is_joined(links, 2 * column + 1, 2 * row, random)) {
        const room north = room_at(layout, column, row - 1);
        dig(layout->map, (room){corridor_between(north.x, r.x, random), {north.y.last, r.y.first}});
    }
}

bool map_dig_rooms(map_text *map, arena *scratch, rng *random) {
    const room_grid layout = {map, sectors_along(map->width), sectors_along(map->height),
                              rng_next(random)};
    map_text links;
    if (!map_create(&links, scratch, 2 * layout.columns + 1, 2 * layout.rows + 1)) {
        return false;
    }
    map_dig_maze(&links, random);
    for (int row = 0; row < layout.rows; row++) {
        for (int column = 0; column < layout.columns; column++) {
            dig_room(&layout, &links, column, row, random);
        }
    }
    arena_free(scratch, links.text);
    return true;
}
