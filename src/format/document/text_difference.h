// The difference between two texts, as one replacement.
#pragma once

#include "base/string_builder.h"
#include "internal/document.h"

// The shortest replacement that turns `before` into `after`, and splits neither a character nor a
// CR LF. It points into `after`, which is cut short.
cub_fix text_difference(span before, text *after);
