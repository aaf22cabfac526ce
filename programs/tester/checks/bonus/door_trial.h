// Takes one door through its stages: it blocks, opens, closes, opens again and lets the player
// through.
#pragma once

#include "tester/checks/bonus/clip.h"
#include "tester/checks/bonus/walker.h"

// The first stage that went wrong.
typedef enum door_result {
    DOOR_UNCLEAR, // it could not be seen or reached
    DOOR_NOT_DRAWN,
    DOOR_NOT_SOLID,
    DOOR_NEVER_OPENS,
    DOOR_STILL_BLOCKS,
    DOOR_NEVER_CLOSES,
    DOOR_WORKS,
} door_result;

typedef struct door_trial {
    walker walker;
    // The names of the controls. CONTROL_WALK if it does so by itself, and NULL if it has not.
    const char *opener, *closer;
    uint32_t slide_ms; // how long to wait while the window changes
} door_trial;

// If the program has ended, the result means nothing. Always end the walker's trial after.
door_result door_try(door_trial *d, suite *s, const path *scene);
