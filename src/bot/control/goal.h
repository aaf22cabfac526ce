// One thing to go and do in a level.
#pragma once

#include "bot/navigation/nav_graph.h"

typedef enum goal_kind {
    GOAL_ITEM,
    GOAL_KILL,
    GOAL_SWITCH,
    GOAL_PLATE,
    GOAL_EXIT,
    GOAL_VISIT,
    GOAL_WAIT,      // until the gates and lifts that move by channels are at rest
    GOAL_IMPROVISE, // a visit, and from there some way to a cell that is out of reach
} goal_kind;

typedef struct goal {
    goal_kind kind;
    uint32_t index; // of the item or the enemy
    cell at;        // of the thing itself
    uint32_t node;  // where to stand; a kill chooses that as the enemy moves
    vec2 point;     // and where in that cell
} goal;
