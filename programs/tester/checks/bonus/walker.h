// Walks a player at an obstacle that starts two and a half cells ahead. Behind it lies a hall ten
// cells deep, so the hall's far wall shows whether the way is open, and whether the player got
// through.
//
// Programs differ a hundredfold in speed, so a walk is timed by what the window shows.
#pragma once

#include "tester/trial/trial.h"

#define HALL_ROW "1000000000000000001\n"
#define HALL_WALL "1111111111111111111\n"
#define HALL_ROWS HALL_ROW HALL_ROW HALL_ROW HALL_ROW HALL_ROW
#define HALL HALL_WALL HALL_ROWS HALL_ROWS

typedef struct walker {
    trial trial;
    double near_height; // of the wall that the player faces at the start
    uint32_t walk_ms;   // how long it took to reach the obstacle
    uint32_t frame_ms;  // how long the program took to show that the player had set off
    bool saw_doorway;   // the far wall was seen between nearer walls
} walker;

typedef enum walk_end {
    WALK_ENDED,   // the program did
    WALK_UNMOVED, // the view never changed
    WALK_STOPPED,
    WALK_THROUGH,
    WALK_UNCLEAR, // the view kept changing, but did not show the hall
} walk_end;

// False unless the scene plays and its wall can be measured. Always call `trial_end` after.
bool walker_begin(walker *w, suite *s, const path *scene);

// Holds the key for going forwards, and `second` unless it is NoSymbol.
walk_end walker_advance(walker *w, KeySym second);

// The same, but it stops as soon as the far wall shows.
walk_end walker_approach(walker *w);

// Goes backwards for this fraction of the time that it took to reach the obstacle.
bool walker_retreat(walker *w, double fraction);

// Whether the middle of the latest capture shows the far wall.
bool walker_sees_hall(const walker *w);

// How long to allow for the program to show that it has taken a key.
uint32_t walker_reaction_ms(const walker *w);
