// A game's state in the form that the maps read.
#pragma once

#include "game/state.h"
#include "world/map_knowledge.h"

map_knowledge map_view(const cub_game *game, bool only_seen, bool shows_keys);
