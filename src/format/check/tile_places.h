// Where a finding about a tile goes, and whether it should be made at all.
#pragma once

#include "format/parse/rows.h"

// A legend serves many scenes, so its tiles need not suit one whose map does not have them.
bool tile_is_relevant(const loader *l, size_t character);

// Whether some tile of the map may have a property that was not read, which has its own finding.
bool tiles_may_be_incomplete(const loader *l);

// False if the map has no such cell.
bool tile_find_cell(const loader *l, rows *all, size_t character, place *found);

// A property's value in the TILE line, or else the line's character.
place tile_property_place(const loader *l, size_t character, const char *property_name);
