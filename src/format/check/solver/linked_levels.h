// Every level reachable through a scene's exits. All are checked when the first is, so that a
// player never walks into a faulty one, and then they are judged together as a game.
#pragma once

#include "format/check/solver/game_check.h"

// An episode starts afresh, so it is judged as a game even if another scene leads to it.
void linked_levels_check(loader *l, bool is_episode);

// An empty list, whose cache knows the batch's own scenes. NULL if memory runs out.
level_list *linked_levels_begin(loader *l);

// Reads `first` and all that it leads to. False if they are too many, or if memory runs out.
bool linked_levels_list(loader *l, level_list *list, level_summary *first);
