// TILE: the element that gives a map character a meaning.
#pragma once

#include "scene/read/loader.h"

// A tile of this kind whose line names no property.
tile tiles_plain(tile_kind kind);

// Makes `character` declared at `where`. False, with a finding, if it already is.
bool tiles_claim(loader *l, place where, uint8_t character);

void tiles_read(loader *l, place value);
