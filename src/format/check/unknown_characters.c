#include "format/check/unknown_characters.h"

#include <string.h>

#include "base/utf8.h"

// A slot for each byte, and as many again for longer characters to share.
enum { BYTE_SLOTS = 256, SLOT_COUNT = 2 * BYTE_SLOTS };

static bool starts_with(span s, span character) {
    return s.length >= character.length && memcmp(s.start, character.start, character.length) == 0;
}

static bool touches_void(const grid *g, const stray *s) {
    return grid_at(g, s->x - 1, s->y) == CELL_VOID || grid_at(g, s->x + 1, s->y) == CELL_VOID ||
           grid_at(g, s->x, s->y - 1) == CELL_VOID || grid_at(g, s->x, s->y + 1) == CELL_VOID;
}

static bool is_like_player(const grid *g, const stray *s) {
    return strchr("nesw", *s->first.at.start) && !touches_void(g, s);
}

// Where void touches the cell, only a wall keeps the map closed.
static void advise_on_meaning(diag *d, span character, bool must_be_wall) {
    const char c = *character.start;
    advise(d, must_be_wall ? "make it a wall (1)" : "make it floor (0) or a wall (1)");
    if (c <= ' ' || c > '~' || !diag_allows(d, RULE_DIALECT_EXTENDED)) {
        return;
    }
    advise(d, ", or declare it above the map, as in TILE %c wall", c);
    if (c == '2' && !must_be_wall && diag_allows(d, RULE_DIALECT_2020)) {
        advise(d, ". A line S ./sprite.xpm makes it a sprite");
    }
}

static void advise_on_stray(loader *l, const stray *s, uint32_t player_line) {
    diag *d = &l->diag;
    const span character = s->first.at;
    const char c = *character.start;
    const bool must_be_wall = touches_void(&l->scene->grid, s);
    const bool may_be_player = is_like_player(&l->scene->grid, s);
    if (may_be_player && player_line > 0) {
        advise(d, "there is already a player on line %u: make this floor (0)", player_line);
    } else if (may_be_player) {
        advise(d, "the player is in upper case: write %c%s", c - 'a' + 'A',
               s->count > 1 ? " here, and make the others floor (0)" : "");
    } else if ((c == 'O' || c == 'o') && !must_be_wall) {
        advise(d, "this is the letter O: floor is the digit 0 (zero)");
    } else if (c == 'l' || c == 'I' || c == '|') {
        advise(d, "a wall is the digit 1 (one)");
    } else if (utf8_code(character) == UTF8_INVALID) {
        advise(d, "this byte is not UTF-8: use a plain space, 0 or 1");
    } else if (character.length > 1) {
        advise(d, "this is U+%04X: ", (unsigned)utf8_code(character));
        advise_on_meaning(d, span_of(" "), must_be_wall);
    } else {
        advise_on_meaning(d, character, must_be_wall);
    }
}

// The caret covers the first run of the character.
static void reject(loader *l, const stray *s, uint32_t player_line) {
    const span character = s->first.at;
    span rest = span_between(character.start, span_end(s->first.line.text));
    while (starts_with(rest, character)) {
        span_take(&rest, character.length);
    }
    const place run = place_at(s->first, span_between(character.start, rest.start));
    text in_all = {.storage = l->scratch};
    if (s->count > run.at.length / character.length) {
        text_add_format(&in_all, " (%llu in all)", (unsigned long long)s->count);
    }
    if (*character.start == '\t') {
        diagnose(&l->diag, RULE_MAP_TAB, run, "the map has a tab%s", text_string(&in_all));
        advise(&l->diag, "use spaces: a tab's width differs from editor to editor");
    } else {
        diagnose(&l->diag, RULE_MAP_CHARACTER, run, "'%.*s' means nothing in a map%s",
                 SPAN_ARGS(character), text_string(&in_all));
        advise_on_stray(l, s, player_line);
    }
    text_release(&in_all);
}

// NULL once so many other characters have been met that this one's finding would not be shown.
static stray *slot_for(stray *table, span character) {
    if (character.length == 1) {
        return &table[(uint8_t)*character.start];
    }
    const size_t start = (size_t)utf8_code(character);
    for (size_t i = 0; i < LIMIT_FINDINGS; i++) {
        stray *s = &table[BYTE_SLOTS + (start + i) % (SLOT_COUNT - BYTE_SLOTS)];
        if (s->count == 0 || starts_with(s->first.at, character)) {
            return s;
        }
    }
    return NULL;
}

void strays_add(loader *l, strays *all, place where, int32_t x, int32_t y) {
    if (!all->table && !l->scratch->failed) {
        all->table = arena_alloc_zeroed(l->scratch, SLOT_COUNT, sizeof *all->table);
    }
    stray *s = all->table ? slot_for(all->table, where.at) : NULL;
    if (s && s->count++ == 0) {
        *s = (stray){where, x, y, 1};
    }
}

const stray *strays_report(loader *l, const strays *all, uint32_t player_line) {
    const stray *player = NULL;
    for (size_t i = 0; i < SLOT_COUNT && all->table; i++) {
        const stray *s = &all->table[i];
        if (s->count == 0) {
            continue;
        }
        reject(l, s, player_line);
        if (player_line == 0 && is_like_player(&l->scene->grid, s)) {
            player = s;
            player_line = s->first.line.number;
        }
    }
    return player;
}
