// One path for each level, however it was named.
#pragma once

#include <limits.h>
#include <stdbool.h>

#define STOCK_PATH_PREFIX "stock:"

// A stock path if the file is in the stock, and otherwise an absolute one. A link in the last place
// is not followed, since a level's own paths start from the link's folder. False if there is no
// such folder.
bool canonical_path(const char *path, char canonical[PATH_MAX]);

// What follows the last slash.
const char *path_file_name(const char *path);
