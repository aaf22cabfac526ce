// Reads a scene for the sake of what the loader learns on the way, which no report holds.
#pragma once

#include "format/parse/rows.h"
#include "page.h"

// `onlooker` is not called if there is no text to read, or if the map is past a limit.
cub_status reading_run(const char *path, cub_rules rules, bool keeps_pixels, onlooker *look);
