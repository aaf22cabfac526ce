// The heights of a scene's cells. A flat scene has none: its floors are at 0, and its ceilings and
// the tops of its walls at 1.
//
// A walkable cell is solid below its floor, and from its ceiling up to its top, which is its roof.
// A wall is solid below its top. Above a top there is only sky, and the void is empty.
#pragma once

#include "base/fixed.h"

// The ceiling and the top of a cell that is open to the sky. Every other height is far lower.
enum { HEIGHT_SKY = 1000 * CELL };

typedef struct cell_heights {
    int32_t floor; // of a lift, at its lowest
    int32_t ceiling, top;
} cell_heights;

// What a body can pass. The proof that a game can be finished relies on these too.
enum {
    STEP_HEIGHT = CELL / 4,     // the highest ledge above its feet that it walks onto
    HEAD_CLEARANCE = CELL / 10, // from its eye to the top of its head
    STANDING_HEIGHT = CELL / 2 + HEAD_CLEARANCE,
    CROUCHING_HEIGHT = CELL * 3 / 10 + HEAD_CLEARANCE,
};

// A switch or a sign is in reach from a floor that is less than this above or below its own.
enum { VERTICAL_REACH = CELL };

// An item is taken from this far above where it lies, which the top of a jump is within.
enum { ITEM_REACH = CELL / 2 };

// A door, a window and a portal are this high. Above that, a taller cell has wall.
enum { OPENING_HEIGHT = CELL };
