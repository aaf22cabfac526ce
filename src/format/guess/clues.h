// Puts the pictures that a scene's unknown elements name to use.
#pragma once

#include "format/guess/clue.h"
#include "format/guess/guesses.h"

typedef struct clues {
    clue *items; // in file order
    size_t count, capacity;
} clues;

void clues_add(loader *l, clues *all, place whole);

// Gives the scene the walls, floor, ceiling, sky and door that its known elements do not.
void clues_apply_to_elements(loader *l, guesses *g, clues *all);

// The clue that best names one of a character's pictures, or NULL.
clue *clues_for_character(clues *all, uint8_t c, picture_slot slot);

// Finds the clue's picture, and notes `use` for its finding if there is one.
picture clues_take_picture(loader *l, clue *c, const char *use);

// A finding for each line, which says what became of it.
void clues_report(loader *l, const clues *all);
