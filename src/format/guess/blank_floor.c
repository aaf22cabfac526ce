#include "format/guess/blank_floor.h"

#include "format/check/flood_fill.h"

// Only a letter away from the map's edge counts, since one at the edge is beside void anyway.
static bool find_space_by_player(const grid *map, cell *found) {
    static const cell steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int32_t y = 1; y + 1 < map->height; y++) {
        for (int32_t x = 1; x + 1 < map->width; x++) {
            for (size_t i = 0; i < COUNT_OF(steps) && cells_is_player(grid_at(map, x, y)); i++) {
                *found = (cell){x + steps[i].x, y + steps[i].y};
                if (grid_at(map, found->x, found->y) == CELL_VOID) {
                    return true;
                }
            }
        }
    }
    return false;
}

// Leaves the spaces that the walls enclose as MARK_UNVISITED.
static void mark_outside(const grid *map, flood_fill *search) {
    for (int32_t y = -1; y <= map->height; y++) {
        for (int32_t x = -1; x <= map->width; x++) {
            const bool is_space = grid_contains(map, x, y) && grid_at(map, x, y) == CELL_VOID;
            search->marks[grid_index(map, x, y)] = is_space ? MARK_UNVISITED : MARK_BLOCKED;
        }
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const bool is_edge = x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
            if (is_edge && flood_fill_mark(search, grid_index(map, x, y)) == MARK_UNVISITED) {
                flood_fill_spread(search, grid_index(map, x, y), MARK_UNREACHABLE);
            }
        }
    }
}

// With a gap in the walls nothing is enclosed. Then every space between two cells of a row counts.
static uint32_t fill_row(const grid *map, const flood_fill *search, int32_t y, bool has_gap) {
    uint8_t *cells = map->cells + grid_index(map, 0, y);
    int32_t x = 0;
    int32_t end = map->width;
    while (x < end && cells[x] == CELL_VOID) {
        x++;
    }
    while (x < end && cells[end - 1] == CELL_VOID) {
        end--;
    }
    uint32_t count = 0;
    for (; x < end; x++) {
        const mark m = flood_fill_mark(search, grid_index(map, x, y));
        if (m == MARK_UNVISITED || (has_gap && m == MARK_UNREACHABLE)) {
            cells[x] = CELL_FLOOR;
            count++;
        }
    }
    return count;
}

void blank_floor_fill(loader *l, guesses *g) {
    const grid *map = &l->scene->grid;
    character *floor = &g->characters[CELL_FLOOR];
    cell space;
    flood_fill search;
    if (floor->count > 0 || !find_space_by_player(map, &space) ||
        !flood_fill_create(&search, l->scratch, l->scene)) {
        return;
    }
    mark_outside(map, &search);
    const bool has_gap =
        flood_fill_mark(&search, grid_index(map, space.x, space.y)) == MARK_UNREACHABLE;
    for (int32_t y = 0; y < map->height; y++) {
        floor->count += fill_row(map, &search, y, has_gap);
    }
    if (floor->count > 0) {
        diagnose(&l->diag, RULE_MAP_OPEN, rows_place(&g->rows, space.x, space.y),
                 "the map has no floor (0), and the player stands among spaces");
        guessed(&l->diag, "the spaces inside the walls are floor");
        advise(&l->diag, "a space is void: write 0 for floor");
    }
}
