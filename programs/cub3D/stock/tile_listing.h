// Prints the tiles that a scene or a legend declares, so that an author can use or replace them.
#pragma once

#include "internal/document.h"

// A line for each character, with its kind and what tells it from others. Then the free characters.
void tile_listing_print(const cub_document *document);

// The character's TILE line, with paths that hold in any folder. False if it has none.
bool tile_listing_print_line(const cub_document *document, char character);
