// The colours of an XPM file.
#pragma once

#include "base/span.h"
#include "image/image.h"

// Of a definition such as "c light blue m white", the name that suits a colour display best.
// Empty if there is none.
span xpm_color_choose(span definition);

// Reads "#RRGGBB" and its relatives, "None", or one of X11's names.
bool xpm_color_parse(span name, texel *color);
