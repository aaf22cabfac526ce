#include "scene/read/cells.h"

#include <string.h>

#include "base/utf8.h"

// In the order of their headings, a quarter turn apart.
static const char players[] = "NESW";

static void advise_on_stray(diag *d, span character) {
    const char c = *character.start;
    if (c == 'O' || c == 'o') {
        advise(d, "this is the letter O: floor is the digit 0 (zero)");
    } else if (c == 'l' || c == 'I' || c == '|') {
        advise(d, "a wall is the digit 1 (one)");
    } else if (strchr("nesw", c)) {
        advise(d, "the player is in upper case: write %c", c - 'a' + 'A');
    } else if (c == '2') {
        advise(d, "declare it above the map: S ./sprite.xpm makes it a sprite, and TILE 2 wall or "
                  "TILE 2 door one of those");
    } else if (character.length > 1) {
        advise(d, "this is U+%04X: use a plain space, 0 or 1", (unsigned)utf8_code(character));
    } else {
        advise(d, "use 0, 1, a space or the player's N, S, E or W, or declare it with TILE");
    }
}

// A run of one character is one mistake, so the caret covers it all.
static place whole_run(place first) {
    span rest = span_between(span_end(first.at), span_end(first.line.text));
    while (rest.length >= first.at.length &&
           memcmp(rest.start, first.at.start, first.at.length) == 0) {
        span_take(&rest, first.at.length);
    }
    return place_at(first, span_between(first.at.start, rest.start));
}

static void reject_stray(diag *d, place run, span character) {
    if (*character.start == '\t') {
        diagnose(d, RULE_MAP_TAB, run, "the map has a tab");
        advise(d, "use spaces: a tab's width differs from editor to editor");
    } else {
        diagnose(d, RULE_MAP_CHARACTER, run, "'%.*s' means nothing in a map", SPAN_ARGS(character));
        advise_on_stray(d, character);
    }
}

static void add_player(loader *l, rows *all, census *found, place where, int32_t x, int32_t y) {
    if (found->players++ == 0) {
        const fixed quarters = strchr(players, *where.at.start) - players;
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

static void read_row(loader *l, rows *all, census *found, int32_t y) {
    uint8_t *cells = l->scene->grid.cells + grid_index(&l->scene->grid, 0, y);
    const char *reported_to = all->items[y].line.text.start;
    for (int32_t x = 0;; x++) {
        const place where = rows_place(all, x, y);
        if (where.at.length == 0) {
            return;
        }
        const uint8_t c = (uint8_t)*where.at.start;
        cells[x] = c;
        if (l->scene->tiles[c].kind == TILE_UNDECLARED) {
            cells[x] = c == '\t' ? CELL_VOID : CELL_WALL;
            found->has_strays |= c != '\t';
            // Where its declaration was faulty or out of reach, that has been reported.
            const bool explained = l->declared_at[c].source || (l->lacks_legend && c != '\t');
            if (where.at.start >= reported_to && !explained) {
                const place run = whole_run(where);
                reject_stray(&l->diag, run, where.at);
                reported_to = span_end(run.at);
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
static void read_prose(loader *l, const rows *all, census *found, int32_t y) {
    const line whole = all->items[y].line;
    span words = span_trim(whole.text);
    while (words.length > 1 && l->scene->tiles[(uint8_t)*words.start].kind != TILE_UNDECLARED) {
        span_take(&words, 1);
    }
    diagnose(&l->diag, RULE_MAP_CHARACTER, (place){all->source, whole, words},
             "'%.*s' means nothing in a map", SPAN_ARGS(words));
    advise(&l->diag, span_starts_with(words, "#")
                         ? "a comment must stand above the map, and a wall is 1"
                         : "everything from the map's first row on is map: delete this, or use 0 "
                           "and 1");
    memset(l->scene->grid.cells + grid_index(&l->scene->grid, 0, y), CELL_WALL, all->width);
    found->has_strays = true;
}

bool cells_read(loader *l, rows *all, census *found) {
    *found = (census){0};
    if (!grid_create(&l->scene->grid, &l->scene->memory, (int32_t)all->width, (int32_t)all->count,
                     CELL_VOID)) {
        return false;
    }
    const grid *g = &l->scene->grid;
    for (int32_t y = 0; y < g->height; y++) {
        const row *r = &all->items[y];
        // Lights must be counted, so a floor that shines takes the slow way.
        if (r->is_plain && all->column_step == 1 && l->scene->tiles[CELL_FLOOR].light.radius == 0) {
            memcpy(g->cells + grid_index(g, 0, y), r->line.text.start, r->line.text.length);
        } else if (r->is_prose) {
            read_prose(l, all, found, y);
        } else {
            read_row(l, all, found, y);
        }
    }
    return true;
}
