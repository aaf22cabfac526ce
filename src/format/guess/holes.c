#include "format/guess/holes.h"

#include "format/check/flood_fill.h"

// The marks of this search. The cells change only after all have been judged.
enum { IS_HOLE = 0x40, BECOMES_WALL = 0x80 };

enum { WIDEST_GAP = 16 }; // more floor than this in a line is a room that lacks a wall

static bool is_walkable(const cub_scene *scene, ptrdiff_t at) {
    return tile_is_walkable(&scene->tiles[scene->grid.cells[at]]);
}

// How far the floor goes on beside the void. More than WIDEST_GAP if it does not end at a wall.
static int gap_length(const cub_scene *scene, ptrdiff_t at, ptrdiff_t outward, ptrdiff_t along) {
    int length = 0;
    for (at += along; length <= WIDEST_GAP && is_walkable(scene, at); at += along) {
        length += scene->grid.cells[at + outward] == CELL_VOID ? 1 : WIDEST_GAP + 1;
    }
    return length;
}

// Whether the floor at `at` lies in the line of a wall, as the 0s in a top row of 11001 do.
static bool is_in_wall_line(const cub_scene *scene, ptrdiff_t at, ptrdiff_t outward,
                            ptrdiff_t along) {
    return gap_length(scene, at, outward, -along) + 1 + gap_length(scene, at, outward, along) <=
           WIDEST_GAP;
}

// A gap in a wall's line is filled. Otherwise the wall goes in the void beyond, so that the floor,
// the door or the player stays.
static bool mark_cell(const cub_scene *scene, flood_fill *s, ptrdiff_t at, bool may_be_wall) {
    const uint8_t *cells = scene->grid.cells;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (cells[at + s->steps[i]] != CELL_VOID) {
            continue;
        }
        s->marks[at] |= IS_HOLE;
        if (may_be_wall &&
            is_in_wall_line(scene, at, s->steps[i], s->steps[(i + 1) % DIRECTION_COUNT])) {
            s->marks[at] |= BECOMES_WALL;
        }
    }
    for (int i = 0; i < DIRECTION_COUNT && !(s->marks[at] & BECOMES_WALL); i++) {
        s->marks[at + s->steps[i]] |= cells[at + s->steps[i]] == CELL_VOID ? BECOMES_WALL : 0;
    }
    return s->marks[at] & IS_HOLE;
}

// Holes that adjoin each other are one gap, which is reported where it starts.
static bool starts_gap(const flood_fill *s, ptrdiff_t at, ptrdiff_t stride) {
    const uint8_t *here = s->marks + at;
    return !((here[-1] | here[-stride - 1] | here[-stride] | here[-stride + 1]) & IS_HOLE);
}

static void report(loader *l, guesses *g, cell at, bool becomes_wall) {
    diagnose(&l->diag, RULE_MAP_OPEN, rows_place(&g->rows, at.x, at.y), "the map is open here");
    guessed(&l->diag, becomes_wall ? "this is a wall" : "a wall stands beyond this");
    advise(&l->diag, "close it with a wall (1)");
}

// The void beyond the grid's edge stays, since it already looks and acts like a wall.
void holes_close(loader *l, guesses *g) {
    const grid *map = &l->scene->grid;
    flood_fill s;
    if (!flood_fill_create(&s, l->scratch, l->scene)) {
        return;
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const ptrdiff_t at = grid_index(map, x, y);
            const bool may_be_wall = scene_tile(l->scene, x, y)->kind == TILE_FLOOR &&
                                     (x != g->map.player_x || y != g->map.player_y);
            if (is_walkable(l->scene, at) && mark_cell(l->scene, &s, at, may_be_wall) &&
                starts_gap(&s, at, map->stride)) {
                report(l, g, (cell){x, y}, s.marks[at] & BECOMES_WALL);
            }
        }
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (ptrdiff_t at = grid_index(map, 0, y); at < grid_index(map, map->width, y); at++) {
            map->cells[at] = s.marks[at] & BECOMES_WALL ? CELL_WALL : map->cells[at];
        }
    }
}
