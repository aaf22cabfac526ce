// The colour names of the X Window System.
#pragma once

#include "base/span.h"

// As in X11, letter case and spaces do not matter, and "grey" is "gray".
bool x11_color(span name, uint32_t *rgb);

// The same, for only the names in XFree86's rgb.txt.
bool x11_classic_color(span name, uint32_t *rgb);
