// Chooses where the player starts.
#pragma once

#include "format/guess/guesses.h"

// Looks for a letter that marks the start. Call it before the characters are decided.
void player_find_letter(loader *l, guesses *g);

// Chooses a place if there was no such letter. Call it once every character has its tile.
void player_settle(loader *l, guesses *g);
