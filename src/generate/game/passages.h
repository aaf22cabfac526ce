// What lies behind the middle of a room's wall: a passage to the next room, or an alcove.
#pragma once

#include "generate/game/level_map.h"

// A cell in a room's wall.
typedef struct passage_end {
    int x, y, floor;
    char tile; // what the mission wants there, or 0
} passage_end;

// Digs a straight passage of at least four cells, with stairs or a lift if the ends differ in
// height. They differ by whole storeys, and by two at most.
void passage_dig(level_map *map, passage_end near, passage_end far, int direction, rng *random);

// Finishes a wall that has no passage. If the mission wants nothing there, `may_decorate` decides
// between an alcove and a plain wall.
void passage_close(level_map *map, passage_end end, int direction, bool may_decorate);
