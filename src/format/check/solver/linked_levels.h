// Every level reachable through a scene's exits. All are checked when the first is, so that a
// player never walks into a faulty one, and then they are judged together as a game.
#pragma once

#include "format/loader.h"

void linked_levels_check(loader *l);

// Reads the first level of each `EPISODE`. A game that is loaded to be played has no need of those.
void linked_levels_check_episodes(loader *l);
