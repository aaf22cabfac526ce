// Which saves are worth keeping, so that a folder does not grow for ever. docs/saves.md has the
// same rules for players.
#pragma once

#include "player/storage/save_list.h"

enum {
    KEPT_PLAYTHROUGHS = 5, // of an episode: the latest ones, and as many that came furthest
    KEPT_RUNS = 3,         // of such a playthrough, for each kind of save
};

// Each is judged against the whole list, so take none out of it meanwhile.
bool save_is_kept(const save_list *list, size_t index);
