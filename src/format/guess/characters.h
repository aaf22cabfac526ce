// Decides what each unknown character of the map stands for.
//
// The character itself says little: C is a door in one project and a coin in the next. So the
// evidence is where it stands, and the pictures that the scene's own lines name.
#pragma once

#include "format/guess/clues.h"

// Gives every character of the map a tile, and reports each guess.
void characters_decide(loader *l, guesses *g, clues *all);

// Such as "a sprite" or "floor, with a marker".
const char *characters_describe(const character *c);
