// Colours, such as 220,100,0.
#pragma once

#include "format/loader.h"

// Whether a path stands where the colour should start.
bool color_is_path(span value);

// Whether the value has no trace of a number, as "red" has none.
bool color_is_word(span value);

// Reads all of `value` as 0xRRGGBB. If it is faulty, says why and leaves `*color` alone.
bool color_read(loader *l, place value, uint32_t *color);
