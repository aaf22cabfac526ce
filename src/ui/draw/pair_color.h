// The colour that both ends of a pair of portals or teleporters are shown in.
#pragma once

#include "scene/tile.h"

// A name that is a colour, such as "blue", gives that colour. Any other gets a hue of its own.
uint32_t pair_color(const tile tiles[TILE_COUNT], const label *name);
