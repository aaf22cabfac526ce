// The path by which a file in one folder names another file. It is worked out from the text alone.
#pragma once

#include "base/string_builder.h"

// Both start from the working directory, or are absolute. NULL if the answer depends on the name of
// the working directory. If memory runs out, the arena knows.
const char *relative_path(arena *storage, span folder, span target);
