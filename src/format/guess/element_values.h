// Makes the most of a known element whose value is faulty.
#pragma once

#include "format/guess/guesses.h"

// Call it just after the element's reader has reported a fault, to say what is guessed for it.
void elements_repair(loader *l, element_id id, place value);

// Finds the sprite sheets and the colour keys among the known elements' pictures. The format has no
// words for those there, but the program that the scene was written for may expect them.
void elements_refine(loader *l, guesses *g);

// Gives a wall, the floor, the ceiling, the doors or the sky a picture.
void elements_set_picture(loader *l, element_id id, animation a);

// The same with a colour. False for the doors and the sky.
bool elements_set_color(loader *l, element_id id, uint32_t color);

// Whether the element has a picture, and whether it has that or a colour.
bool elements_has_picture(const loader *l, element_id id);
bool elements_has_value(const loader *l, element_id id);

// What is guessed if the element has no value that can be used.
const char *elements_stand_in_for(element_id id);
