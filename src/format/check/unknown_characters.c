#include "format/check/unknown_characters.h"

#include <string.h>

#include "base/utf8.h"

// A slot for each byte, and as many again for longer characters to share.
enum { BYTE_SLOTS = 256, SLOT_COUNT = 2 * BYTE_SLOTS };

typedef struct unknown_character {
    place first;
    cell first_cell;
    uint64_t count;
    bool touches_void; // in any of its cells, where only a wall keeps the map closed
} unknown_character;

static bool starts_with(span s, span character) {
    return s.length >= character.length && memcmp(s.start, character.start, character.length) == 0;
}

static bool is_lower_case_player(const grid *g, const unknown_character *u) {
    return strchr("nesw", *u->first.at.start) && !cells_touch_void(g, u->first_cell);
}

// One of its kind inside the walls, and not the look-alike of a floor or a wall.
static bool may_stand_for_player(const unknown_character *u) {
    return u->count == 1 && !u->touches_void && !strchr("23456789.,_-#OolI|\t", *u->first.at.start);
}

// As the commas in a first row of 1,1,1.
static bool is_separator(const unknown_character *u) {
    const char c = *u->first.at.start;
    if (u->first_cell.y > 0 || !strchr(",;:|", c)) {
        return false;
    }
    size_t fields = 0;
    for (span rest = span_trim(u->first.line.text); rest.length > 0; fields++) {
        if (span_trim(span_take_field(&rest, c)).length != 1) {
            return false;
        }
    }
    return fields >= 3;
}

static void advise_on_meaning(diag *d, char c, bool must_be_wall) {
    advise(d, must_be_wall ? "make it a wall (1)" : "make it floor (0) or a wall (1)");
    if (c <= ' ' || c > '~' || !diag_allows(d, RULE_DIALECT_EXTENDED)) {
        return;
    }
    advise(d, ", or declare it above the map, as in TILE %c %s", c,
           must_be_wall ? "wall" : "floor");
    if (c == '2' && !must_be_wall && diag_allows(d, RULE_DIALECT_2020)) {
        advise(d, ". A line S ./sprite.xpm makes it a sprite");
    }
}

static void advise_on_character(loader *l, const unknown_character *u, const map_summary *found) {
    diag *d = &l->diag;
    const span character = u->first.at;
    const char c = *character.start;
    const bool is_lower_case = is_lower_case_player(&l->scene->grid, u);
    if (is_separator(u)) {
        advise(d, "delete the %s: cells stand side by side, as in 10N01",
               c == ',' ? "commas" : "separators");
    } else if (is_lower_case && found->players > 0) {
        advise(d, "there is already a player on line %u: make this floor (0)", found->player_line);
    } else if (is_lower_case) {
        advise(d, "the player is in upper case: write %c%s", c - 'a' + 'A',
               u->count > 1 ? " here, and make the others floor (0)" : "");
    } else if (character.start == found->likely_player.at.start) {
        advise(d, "the player is N, S, E or W, by the way that it faces: write one of those");
    } else if ((c == 'O' || c == 'o') && !cells_touch_void(&l->scene->grid, u->first_cell)) {
        advise(d, "this is the letter O: floor is the digit 0 (zero)");
    } else if (c == 'l' || c == 'I' || c == '|') {
        advise(d, "a wall is the digit 1 (one)");
    } else if (utf8_code(character) == UTF8_INVALID) {
        advise(d, "this byte is not UTF-8: use a plain space, 0 or 1");
    } else if (character.length > 1) {
        advise(d, "this is U+%04X: ", (unsigned)utf8_code(character));
        advise_on_meaning(d, ' ', u->touches_void);
    } else {
        advise_on_meaning(d, c, u->touches_void);
    }
}

// The caret covers the first run of the character.
static void reject(loader *l, const unknown_character *u, const map_summary *found) {
    const span character = u->first.at;
    span rest = span_between(character.start, span_end(u->first.line.text));
    while (starts_with(rest, character)) {
        span_take(&rest, character.length);
    }
    const place run = place_at(u->first, span_between(character.start, rest.start));
    text in_all = {.storage = l->scratch};
    if (u->count > run.at.length / character.length) {
        text_add_format(&in_all, " (%llu in all)", (unsigned long long)u->count);
    }
    if (*character.start == '\t') {
        diagnose(&l->diag, RULE_MAP_TAB, run, "the map has a tab%s", text_string(&in_all));
        advise(&l->diag, "use spaces: a tab's width differs from editor to editor");
    } else {
        diagnose(&l->diag, RULE_MAP_CHARACTER, run, "'%.*s' means nothing in a map%s",
                 SPAN_ARGS(character), text_string(&in_all));
        advise_on_character(l, u, found);
    }
    text_release(&in_all);
}

// NULL once so many other characters have been met that this one's finding would not be shown.
static unknown_character *slot_for(unknown_character *table, span character) {
    if (character.length == 1) {
        return &table[(uint8_t)*character.start];
    }
    const size_t start = (size_t)utf8_code(character);
    for (size_t i = 0; i < LIMIT_FINDINGS; i++) {
        unknown_character *u = &table[BYTE_SLOTS + (start + i) % (SLOT_COUNT - BYTE_SLOTS)];
        if (u->count == 0 || starts_with(u->first.at, character)) {
            return u;
        }
    }
    return NULL;
}

void unknown_characters_add(loader *l, unknown_characters *all, place where, cell at) {
    if (!all->table && !l->scratch->failed) {
        all->table = arena_alloc_zeroed(l->scratch, SLOT_COUNT, sizeof *all->table);
    }
    unknown_character *u = all->table ? slot_for(all->table, where.at) : NULL;
    if (u && u->count++ == 0) {
        *u = (unknown_character){where, at, .count = 1};
    }
}

// A cell holds one byte, so of a longer character only the first cell is judged.
static void turn_into_walls(cub_scene *scene, unknown_character *table) {
    const grid *g = &scene->grid;
    for (int32_t y = 0; y < g->height; y++) {
        uint8_t *cells = g->cells + grid_index(g, 0, y);
        for (int32_t x = 0; x < g->width; x++) {
            if (scene->tiles[cells[x]].kind == TILE_UNDECLARED) {
                table[cells[x]].touches_void |= cells_touch_void(g, (cell){x, y});
                cells[x] = CELL_WALL;
            }
        }
    }
    for (unknown_character *u = table + BYTE_SLOTS; u < table + SLOT_COUNT; u++) {
        u->touches_void = u->count > 0 && cells_touch_void(g, u->first_cell);
    }
}

// Other games use P or @, so those come first. The place has no source if no character suits.
static place find_likely_player(const grid *g, const unknown_character *table) {
    place best = {0};
    for (const unknown_character *u = table; u < table + SLOT_COUNT; u++) {
        if (u->count > 0 && is_lower_case_player(g, u)) {
            return (place){0};
        }
        if (may_stand_for_player(u) && (!best.source || strchr("Pp@", *u->first.at.start))) {
            best = u->first;
        }
    }
    return best;
}

void unknown_characters_report(loader *l, unknown_characters *all, map_summary *found) {
    if (!all->table) {
        return;
    }
    turn_into_walls(l->scene, all->table);
    if (found->players == 0) {
        found->likely_player = find_likely_player(&l->scene->grid, all->table);
    }
    for (const unknown_character *u = all->table; u < all->table + SLOT_COUNT; u++) {
        if (u->count == 0) {
            continue;
        }
        reject(l, u, found);
        found->has_separators |= is_separator(u);
        if (found->players == 0 && is_lower_case_player(&l->scene->grid, u)) {
            cells_place_player(l->scene, found, u->first, u->first_cell);
        }
    }
}
