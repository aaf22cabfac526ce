// Which tiles a player can see or hear in a level. The map need not have them all.
#pragma once

#include "format/loader.h"

void needed_tiles_find(const loader *l, bool is_needed[TILE_COUNT]);
