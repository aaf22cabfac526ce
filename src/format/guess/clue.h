// What an unknown element seems to name, from its words alone.
#pragma once

#include "format/parse/elements.h"

// The first six are in the order of `element_id`.
typedef enum role {
    ROLE_NORTH,
    ROLE_SOUTH,
    ROLE_WEST,
    ROLE_EAST,
    ROLE_FLOOR,
    ROLE_CEILING,
    ROLE_WALL,
    ROLE_DOOR,
    ROLE_SKY,
    ROLE_SPRITE,
    ROLE_TEXTURE, // of anything
    ROLE_NONE,
    ROLE_OTHER_FILE, // such as a sound
} role;

typedef struct clue {
    place identifier;
    place value;
    role role;
    uint8_t character; // the map character that the line spells out, or 0
    bool is_for_one;   // its role holds for that character, and only at a pinch for the scene
    const char *use;   // what it has been taken for, or NULL
} clue;

// `whole` is a line with a word, and then a path or a colour.
clue clue_read(place whole);

// The first letter of the picture's name, in lower case.
char clue_file_initial(const clue *c);
