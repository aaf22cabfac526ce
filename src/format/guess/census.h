// Reads the rows into the grid, and counts each character and where it stands.
#pragma once

#include "format/guess/guesses.h"

enum { GUESSED_TAB_WIDTH = 4 }; // as the 42 schools' norm has it

// False past a limit, or if memory runs out.
bool census_take(loader *l, guesses *g);

// Fills in the loader's counts of cells, once the grid is final.
void census_count_tiles(loader *l);

// Whether a cell stops the player, as far as is known before the characters are decided.
bool census_is_wall(const loader *l, const guesses *g, uint8_t c);
