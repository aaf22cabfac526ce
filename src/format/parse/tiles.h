// TILE: the element that gives a map character a meaning.
#pragma once

#include "format/loader.h"

// Whether the word is a character that a `TILE` may declare.
bool tiles_may_declare(span word);

void tiles_read(loader *l, place value);

// Make a character known as a cell before its line is read. They report and load nothing.
void tiles_reserve(loader *l, uint8_t character, tile_kind kind);
void tiles_reserve_line(loader *l, place value);

// Finds a property in the TILE line that declares `character`. False if the line lacks it.
bool tiles_find_value(place character, const char *name, span *value);
