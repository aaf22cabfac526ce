// The colours of an XPM file.
#pragma once

#include "base/span.h"
#include "image/image.h"

// Of a definition such as "c light blue m white", the name that suits a colour display best.
// Empty if there is none.
span xpm_color_choose(span definition);

// Reads "#RRGGBB" and its relatives, "None", a name, or a function such as "gray(50%)".
bool xpm_color_parse(span name, texel *color);
