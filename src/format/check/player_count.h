// Reports the players of a map that has more than one.
#pragma once

#include "format/parse/cells.h"

// The grid must still hold their letters. Each becomes floor, or a wall if it was meant as one.
void player_count_reject(loader *l, rows *all, map_summary *found);
