// Finds the pictures of the map's unknown characters. A picture also tells what kind of tile its
// character is, so these decide the kind of each undecided character that gets one.
#pragma once

#include "format/guess/clues.h"

// From the lines that spell the character out, such as "W2 brick.xpm".
void character_pictures_take_named(loader *l, guesses *g, clues *all);

// From weaker signs, such as an identifier that starts with the character.
void character_pictures_take_likely(loader *l, guesses *g, clues *all);
