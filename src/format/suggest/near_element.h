// Reports the lines that are not elements, and guesses what each was meant to be.
#pragma once

#include "format/parse/header.h"

// The element of which a word is a misspelling or another name, or ELEMENT_COUNT.
element_id near_element_meant_by(span word);

// Keeps the line that starts with `word`. Its advice must wait until every element has been read,
// or else it might ask for one that is given further on.
void unknown_element_add(loader *l, header *h, place word);

void unknown_elements_report(loader *l, header *h);
