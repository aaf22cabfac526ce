// Puts the player, the enemies and the items into a level that has been laid out.
#pragma once

#include "generate/game/level_map.h"

typedef struct level_place {
    int index, count; // of the game's levels, from 0
} level_place;

void population_add(level_map *map, rng *random, level_place place, const boss_kind *boss);
