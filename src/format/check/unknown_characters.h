// Characters in a map that have no meaning. Each is one finding, however many cells have it.
#pragma once

#include "format/parse/cells.h"

typedef struct unknown_characters {
    struct unknown_character *table; // a hash table; NULL until one is added
} unknown_characters;

// `where` is one character. Its cell must hold its first byte, or void if it is a tab.
void unknown_characters_add(loader *l, unknown_characters *all, place where, cell at);

// Call it once the grid is complete and the players are counted. It turns those cells into walls,
// and adds to `found` what their author seems to have meant.
void unknown_characters_report(loader *l, unknown_characters *all, map_summary *found);
