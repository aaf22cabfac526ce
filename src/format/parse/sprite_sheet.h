// Splits the sprite sheets of a TILE into animation frames.
#pragma once

#include "format/parse/properties.h"

void sprite_sheet_apply(loader *l, const tile_builder *d);
