#include "format/parse/cells.h"

#include <string.h>

#include "format/check/unknown_characters.h"

static const char players[] = "NESW";
// A quarter turn apart.
static const char headings[] = "nesw";

static void add_player(loader *l, rows *all, map_summary *found, place where, int32_t x,
                       int32_t y) {
    if (found->players++ == 0) {
        const fixed quarters = strchr(headings, to_lower(*where.at.start)) - headings;
        l->scene->spawn =
            (pose){x * (fixed)CELL + CELL / 2, y * (fixed)CELL + CELL / 2, quarters * QUARTER_TURN};
        found->player_x = x;
        found->player_y = y;
        return;
    }
    diagnose(&l->diag, RULE_PLAYER_MULTIPLE, where, "there is already a player on line %u",
             all->items[found->player_y].line.number);
    advise(&l->diag, "keep one, and make the other floor (0)");
}

static void read_row(loader *l, rows *all, map_summary *found, strays *odd, int32_t y) {
    uint8_t *cells = l->scene->grid.cells + grid_index(&l->scene->grid, 0, y);
    for (int32_t x = 0;; x++) {
        const place where = rows_place(all, x, y);
        if (where.at.length == 0) {
            return;
        }
        const uint8_t c = (uint8_t)*where.at.start;
        cells[x] = c;
        if (l->scene->tiles[c].kind == TILE_UNDECLARED) {
            cells[x] = c == '\t' ? CELL_VOID : CELL_WALL;
            found->has_unknown_characters |= c != '\t';
            // Where its declaration was faulty or out of reach, that has been reported.
            const bool explained = l->declared_at[c].source || (l->lacks_legend && c != '\t');
            if (!explained) {
                strays_add(l, odd, where, x, y);
            }
        } else if (strchr(players, c)) {
            cells[x] = CELL_FLOOR;
            add_player(l, all, found, where, x, y);
        } else if (l->cell_counts[c]++ == 0 && c == CELL_DOOR) {
            diagnose(&l->diag, RULE_DIALECT_EXTENDED, where, "doors are an extension");
            advise(&l->diag, "make this and every other D floor (0) or wall (1)");
        }
    }
}

// One finding for the line, or else each N in it would be a player and each 0 a hole.
static void reject_text_line(loader *l, const rows *all, map_summary *found, int32_t y) {
    const line whole = all->items[y].line;
    span words = span_trim(whole.text);
    while (words.length > 1 && l->scene->tiles[(uint8_t)*words.start].kind != TILE_UNDECLARED) {
        span_take(&words, 1);
    }
    diagnose(&l->diag, RULE_MAP_CHARACTER, (place){all->source, whole, words},
             "'%.*s' means nothing in a map", SPAN_ARGS(words));
    if (span_starts_with(words, "#")) {
        elements_advise_on_comment(&l->diag, "a comment must stand above the map");
    } else {
        advise(&l->diag,
               "everything from the map's first row on is map: delete this, or use 0 and 1");
    }
    memset(l->scene->grid.cells + grid_index(&l->scene->grid, 0, y), CELL_WALL, all->width);
    found->has_unknown_characters = true;
}

bool cells_read(loader *l, rows *all, map_summary *found) {
    *found = (map_summary){0};
    if (!grid_create(&l->scene->grid, &l->scene->memory, (int32_t)all->width, (int32_t)all->count,
                     CELL_VOID)) {
        return false;
    }
    const grid *g = &l->scene->grid;
    strays odd = {0};
    for (int32_t y = 0; y < g->height; y++) {
        const row *r = &all->items[y];
        // Lights must be counted, so a floor that shines takes the slow way.
        if (r->is_plain && all->column_step == 1 && l->scene->tiles[CELL_FLOOR].light.radius == 0) {
            memcpy(g->cells + grid_index(g, 0, y), r->line.text.start, r->line.text.length);
        } else if (r->is_text) {
            reject_text_line(l, all, found, y);
        } else {
            read_row(l, all, found, &odd, y);
        }
    }
    const uint32_t player_line = found->players > 0 ? all->items[found->player_y].line.number : 0;
    const stray *meant = strays_report(l, &odd, player_line);
    if (meant) {
        g->cells[grid_index(g, meant->x, meant->y)] = CELL_FLOOR;
        add_player(l, all, found, meant->first, meant->x, meant->y);
    }
    return true;
}
