// The names that join tiles: those of channels, and of pairs of portals or teleporters.
#pragma once

#include "internal/document.h"

// The property at the other end of a link, such as "receives" for "sends". NULL if this property
// names no link.
const char *link_counterpart(const char *property);

// Whether two properties are opposite ends of one link. A pair's property is its own opposite.
bool link_joins(const cub_declaration *a, const cub_declaration *b);

// Whether the tile has a property that is joined to this one.
bool link_reaches(const cub_declaration *property, const cub_tile_declaration *tile);

// Whether any property of one tile is joined to the other tile.
bool link_joins_tiles(const cub_tile_declaration *a, const cub_tile_declaration *b);
