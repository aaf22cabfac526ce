#include "format/check/player_count.h"

// A letter that touches void in this many cells was meant as a wall, as W often is.
enum { FEWEST_WALLS = 3 };

typedef struct letter_count {
    uint64_t total, beside_void;
    bool is_reported;
} letter_count;

static void count_letters(const grid *g, letter_count counts[TILE_COUNT]) {
    for (int32_t y = 0; y < g->height; y++) {
        for (int32_t x = 0; x < g->width; x++) {
            const uint8_t c = grid_at(g, x, y);
            if (cells_is_player(c)) {
                counts[c].total++;
                counts[c].beside_void += cells_touch_void(g, (cell){x, y});
            }
        }
    }
}

static bool is_used_as_wall(const letter_count *count) {
    return count->beside_void >= FEWEST_WALLS;
}

static void reject_wall(diag *d, place where, letter_count *count) {
    if (!count->is_reported) {
        diagnose(d, RULE_PLAYER_MULTIPLE, where, "%c is a player, and the map has %llu of them",
                 *where.at.start, (unsigned long long)count->total);
        advise(d, "a wall is the digit 1 (one)");
    }
    count->is_reported = true;
}

void player_count_reject(loader *l, rows *all, map_summary *found) {
    const grid *g = &l->scene->grid;
    letter_count counts[TILE_COUNT] = {0};
    count_letters(g, counts);
    bool has_own_letter = false; // if not, the first "wall" away from the edge is the player
    for (size_t c = 0; c < TILE_COUNT; c++) {
        has_own_letter |= counts[c].total > 0 && !is_used_as_wall(&counts[c]);
    }
    found->players = 0;
    for (int32_t y = 0; y < g->height; y++) {
        uint8_t *cells = g->cells + grid_index(g, 0, y);
        for (int32_t x = 0; x < g->width; x++) {
            if (!cells_is_player(cells[x])) {
                continue;
            }
            const place where = rows_place(all, x, y);
            const cell at = {x, y};
            if (is_used_as_wall(&counts[cells[x]]) &&
                (has_own_letter || found->players > 0 || cells_touch_void(g, at))) {
                reject_wall(&l->diag, where, &counts[cells[x]]);
                cells[x] = CELL_WALL;
                found->has_unknown_characters = true;
            } else if (found->players == 0) {
                cells_place_player(l->scene, found, where, at);
            } else {
                diagnose(&l->diag, RULE_PLAYER_MULTIPLE, where,
                         "there is already a player on line %u", found->player_line);
                advise(&l->diag, "keep one, and make the other floor (0)");
                cells[x] = CELL_FLOOR;
                found->players++;
            }
        }
    }
}
