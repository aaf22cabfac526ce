// Small random levels with ledges, lifts, locks, portals and teleporters, and a search of all their
// states. The search is generous, as the checker is: it ignores timing and the shape of a body.
#pragma once

#include <stdbool.h>

#include "support/random_heights.h"

enum { LEDGES_WIDTH = 11, LEDGES_HEIGHT = 5 };

// Heights are in quarters.
typedef struct random_ledges {
    char cells[LEDGES_HEIGHT][LEDGES_WIDTH + 1];
    int floors[LEDGES_HEIGHT][LEDGES_WIDTH], ceilings[LEDGES_HEIGHT][LEDGES_WIDTH];
} random_ledges;

// The player starts at the west end, and the exit is at the east end.
random_ledges random_ledges_make(rng *r);
random_heights random_ledges_text(const random_ledges *l);
bool random_ledges_can_be_won(const random_ledges *l);
