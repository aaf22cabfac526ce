// The choices that differ from one try at a goal to the next.
#pragma once

#include "base/fixed.h"

typedef enum aggression {
    FIGHT_ALL,       // any enemy that is near or dangerous
    FIGHT_FOR_FREE,  // likewise, but ammunition goes only on those that must die
    FIGHT_IF_NEEDED, // runs past the others
} aggression;

typedef struct tactics {
    aggression aggression;
    // An enemy that must die is shot only at close range. Then every pellet hits, and what it drops
    // can be fetched.
    bool closes_in;
    uint32_t greed; // multiplies the length of a detour that an item is worth; 0 for no detours
    uint32_t seed;  // varies the timing and the dodges; 0 for none
} tactics;
