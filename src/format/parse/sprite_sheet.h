// Cuts the pictures of a TILE into their frames.
#pragma once

#include "format/parse/properties.h"

void sprite_sheet_apply(loader *l, const tile_builder *d);
