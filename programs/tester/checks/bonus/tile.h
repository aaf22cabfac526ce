// A character of the map that may be a door or a sprite. It is tried in a doorway in the near wall
// of landmarks.h, where a door belongs and a sprite can be seen.
#pragma once

#include "tester/suite.h"

typedef struct tile {
    char character;
    const char *element; // one that names its texture, such as DO; or NULL
    bool faces_west;     // it is taken only in a wall that runs from north to south
    bool drawn;          // the doorway does not look empty
    bool like_wall;      // it looks like the walls beside it
    bool is_door;        // it has been seen to open
} tile;

path tile_scene(const suite *s, const char *check, tile which);
