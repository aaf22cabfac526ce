// Learns which files a load depends on, by standing between it and the system, and later tells
// when one of them has changed. Files that were looked for in vain count too, since one of them
// appearing may mend the scene.
#pragma once

#include "cub3d.h"

typedef struct watchlist {
    struct watched *files;
    bool is_unsettled; // a file changed just before the latest look
} watchlist;

// Empties the list, and returns a reader that fills it. The list must not move meanwhile.
cub_reader watchlist_reader(watchlist *w);
void watchlist_clear(watchlist *w);

// True once files have changed and then stayed as they are from one call to the next. An editor
// that renames a file, or empties it before writing, is thus not caught half way.
bool watchlist_poll(watchlist *w);
