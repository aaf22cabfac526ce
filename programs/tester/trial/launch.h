// Starts the program, and waits until it plays, ends or runs out of time.
#pragma once

#include "tester/trial/trial.h"

// If the outcome is OUTCOME_PLAYED, the program is still running. Always call `trial_end` after.
// Until the profile is known, this also finds the controls, and may start the program several
// times.
void trial_begin(trial *t, suite *s, const path *scene, launch_options how);

// Begins, and waits for a steady frame. False unless it then shows walls that can be measured.
bool trial_begin_looking(trial *t, suite *s, const path *scene);
