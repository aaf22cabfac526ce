// Finds the file that a path nearly names, by listing the folders along it.
#pragma once

#include "format/files/file.h"

typedef enum match_mode {
    MATCH_EXACT,
    MATCH_ANY_CASE,
    MATCH_FUZZY, // with a typo or two in each name, or the wrong extension
} match_mode;

// The file that `path` names from `folder`. Its own path is the folder followed by the real
// spelling. It is missing if no name fits, or if two fit equally well in letter case alone.
file near_path_find(loader *l, span folder, span path, match_mode mode);
