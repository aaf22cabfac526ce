// The colours and thumbnails that an editor shows beside elements and tiles.
#pragma once

#include "format/parse/elements.h"
#include "internal/document.h"

// `out` must start as zeros, and stays so if there is nothing to show.
void swatch_of_element(const loader *l, element_id id, cub_swatch *out);
void swatch_of_tile(const loader *l, const tile *t, cub_swatch *out);
