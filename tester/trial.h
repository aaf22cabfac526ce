// One start of the program, watched until it plays, ends or runs out of time.
#pragma once

#include "run/child.h"
#include "sight/view.h"
#include "suite.h"

// How to call it, beyond giving it a scene.
typedef struct manner {
    bool no_scene;
    const char *extra; // a second argument
    bool no_display;
    const path *valgrind_logs; // runs it under valgrind, whose logs begin with this path
} manner;

typedef struct trial {
    suite *suite;
    path scene;
    child child;
    uint32_t limit_ms;
    outcome outcome;
    Window window;
    uint32_t window_ms; // the child's age when that opened
    int nudge;          // the last one given
    snapshot shot;      // the latest look at the window
    view view;          // and what it shows
} trial;

// If the outcome is OUTCOME_PLAYED, the program is still running. `trial_end` always comes last.
void trial_begin(trial *t, suite *s, const path *scene, manner how);
void trial_end(trial *t);

// Begins, and lets the picture settle. False unless it then shows walls that can be measured.
bool trial_begin_looking(trial *t, suite *s, const path *scene);

// These four return false, and change the outcome, if the program ends meanwhile.
bool trial_wait(trial *t, uint32_t milliseconds);
// Holds a key, or two, with the repeats that a keyboard makes. `second` may be NoSymbol.
bool trial_hold(trial *t, KeySym first, KeySym second, uint32_t milliseconds);
// Gives it time to draw a frame, and looks.
bool trial_glance(trial *t);
// Waits for two looks in a row that show the same walls, for a while at most.
bool trial_settle(trial *t);

typedef enum farewell { FAREWELL_ESCAPE, FAREWELL_CLOSE } farewell;

// Asks it to end as a player would. False if it does not.
bool trial_leave(trial *t, farewell how);

void trial_look(trial *t);
bool trial_shows_something(const trial *t);
