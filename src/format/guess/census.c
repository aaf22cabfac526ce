#include "format/guess/census.h"

#include <string.h>

#include "format/guess/blank_floor.h"

// A character of several bytes gets a spare byte of the grid. The last byte is the default
// weapon's, and if the spare ones run out, the last of them is shared.
enum { FIRST_SPARE = 128, LAST_SPARE = TILE_COUNT - 2 };

// A letter that touches void in this many cells was meant as a wall, as W often is.
enum { FEWEST_WALLS = 3 };

static uint8_t byte_for(const guesses *g, span typed) {
    if ((uint8_t)*typed.start < FIRST_SPARE) {
        return (uint8_t)*typed.start;
    }
    uint8_t c = FIRST_SPARE;
    for (; c < LAST_SPARE && g->characters[c].count > 0; c++) {
        const span known = g->characters[c].first.at;
        if (known.length == typed.length && memcmp(known.start, typed.start, typed.length) == 0) {
            break;
        }
    }
    return c;
}

static void read_cells(loader *l, guesses *g) {
    const grid *map = &l->scene->grid;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const place where = rows_place(&g->rows, x, y);
            if (where.at.length == 0) {
                break;
            }
            const uint8_t c = byte_for(g, where.at);
            if (g->characters[c].count++ == 0) {
                g->characters[c].first = where;
            }
            map->cells[grid_index(map, x, y)] = c == '\t' ? CELL_VOID : c;
        }
    }
}

// As in 1,1,1: every row has the same sign in each second column.
static void detect_separators(loader *l, rows *all) {
    const span first = all->items[0].line.text;
    if (first.length < 5 || !strchr(",;:|", first.start[1]) || first.start[1] == *first.start) {
        return;
    }
    for (size_t y = 0; y < all->count; y++) {
        const span s = all->items[y].line.text;
        for (size_t i = 1; i < s.length; i += 2) {
            if (s.start[i] != first.start[1]) {
                return;
            }
        }
    }
    diagnose(&l->diag, RULE_MAP_CHARACTER,
             (place){all->source, all->items[0].line, {first.start + 1, 1}},
             "'%c' stands between all the cells", first.start[1]);
    guessed(&l->diag, "it only separates them");
    advise(&l->diag, "delete it: cells stand side by side, as in 10N01");
    all->column_step = 2;
}

static void check_spacing(loader *l, rows *all) {
    rows_detect_spacing(all);
    if (all->column_step == 1) {
        detect_separators(l, all);
        return;
    }
    diagnose(&l->diag, RULE_DIALECT_SPACED, rows_start(all),
             "every second column of the map is a space");
    advise(&l->diag, "take those columns out");
}

static void check_tabs(loader *l, guesses *g) {
    character *tab = &g->characters['\t'];
    if (tab->count > 0) {
        diagnose(&l->diag, RULE_MAP_TAB, tab->first, "the map has a tab");
        guessed(&l->diag, "tab stops are %d columns apart", GUESSED_TAB_WIDTH);
        advise(&l->diag, "use spaces: a tab's width differs from editor to editor");
    }
    tab->count = 0;
}

bool census_is_wall(const loader *l, const guesses *g, uint8_t c) {
    const tile *t = &l->scene->tiles[c];
    const character *counted = &g->characters[c];
    if (t->kind == TILE_UNDECLARED) {
        return counted->beside_void > 0;
    }
    const bool is_letter_wall =
        counted->beside_void >= FEWEST_WALLS &&
        (cells_is_player(c) || (c == CELL_DOOR && !l->declared_at[c].source &&
                                counted->beside_void * 2 > counted->count));
    return is_letter_wall || !tile_is_walkable(t);
}

static void count_beside_void(const grid *map, guesses *g) {
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            g->characters[grid_at(map, x, y)].beside_void += cells_touch_void(map, (cell){x, y});
        }
    }
}

static void count_doorways(const loader *l, guesses *g) {
    const grid *map = &l->scene->grid;
    bool is_wall[TILE_COUNT];
    for (size_t c = 0; c < TILE_COUNT; c++) {
        is_wall[c] = census_is_wall(l, g, (uint8_t)c);
    }
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const int across = is_wall[grid_at(map, x - 1, y)] + is_wall[grid_at(map, x + 1, y)];
            const int along = is_wall[grid_at(map, x, y - 1)] + is_wall[grid_at(map, x, y + 1)];
            g->characters[grid_at(map, x, y)].in_doorway += across + along == 2 && across != 1;
        }
    }
}

bool census_take(loader *l, guesses *g) {
    check_spacing(l, &g->rows);
    if (!rows_measure(&l->diag, &g->rows) ||
        !grid_create(&l->scene->grid, &l->scene->memory, (int32_t)g->rows.width,
                     (int32_t)g->rows.count, CELL_VOID)) {
        return false;
    }
    read_cells(l, g);
    check_tabs(l, g);
    blank_floor_fill(l, g);
    count_beside_void(&l->scene->grid, g);
    count_doorways(l, g);
    return !l->scratch->failed;
}

void census_count_tiles(loader *l) {
    const grid *map = &l->scene->grid;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            l->cell_counts[grid_at(map, x, y)]++;
        }
    }
}
