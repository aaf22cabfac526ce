// Walks the player at an obstacle in the near wall of landmarks.h, and tells whether it stops them.
// Programs differ a hundredfold in speed, so a walk is timed by what the window shows.
#pragma once

#include "tester/checks/bonus/landmarks.h"
#include "tester/trial/trial.h"

typedef struct walker {
    trial trial;
    landmarks landmarks;
    uint32_t walk_ms;  // how long it took to reach the obstacle
    uint32_t frame_ms; // how long the program took to show that the player had set off
    bool saw_doorway;  // the hall showed before the player reached it
} walker;

typedef enum walk_end {
    WALK_ENDED,   // the program did
    WALK_UNMOVED, // the view never changed
    WALK_STOPPED,
    WALK_THROUGH,
    WALK_UNCLEAR, // the player turned away, moved too far between frames, or never stopped
} walk_end;

// False unless the scene plays and its wall can be measured. Always call `trial_end` after.
bool walker_begin(walker *w, suite *s, const path *scene);

// Steps sideways until the doorway is straight ahead, for a program that starts the player at the
// edge of a cell. False if the program ends.
bool walker_face_doorway(walker *w);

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
