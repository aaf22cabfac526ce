// A trial is one run of the program under test, on one scene. launch.h begins it, and interact.h
// presses its keys.
#pragma once

#include "tester/suite.h"
#include "tester/system/child_process.h"
#include "tester/trial/launch_options.h"
#include "tester/vision/wall_columns.h"

typedef struct trial {
    suite *suite;
    path scene;
    launch_options how;
    child child;
    uint32_t limit_ms;
    outcome outcome;
    Window window;
    uint32_t window_ms; // the child's age when that opened
    controls controls;  // the profile's, or as far as this trial has found them
    window_image image; // the latest look at the window
    view view;          // and what it shows
} trial;

// Stops the program. It always comes last.
void trial_end(trial *t);

// Returns false, and changes the outcome, if the program ends during the wait.
bool trial_wait(trial *t, uint32_t milliseconds);

// Finds the program's window, captures it, and reads the walls in it.
void trial_capture(trial *t);

// Whether the latest capture shows more than a blank window.
bool trial_shows_something(const trial *t);
