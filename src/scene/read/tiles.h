// TILE: the element that gives a map character a meaning.
#pragma once

#include "scene/read/loader.h"

void tiles_read(loader *l, place value);

// The word for a kind from TILE_WALL on.
const char *tiles_kind_name(tile_kind kind);
