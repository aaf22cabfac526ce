// Starts the program with controls that are given, and waits until it plays, ends or runs out of
// time.
#pragma once

#include "tester/trial/trial.h"

// A window that shows no walls is given `patience_ms` more than usual before it counts as played.
void trial_start(trial *t, suite *s, const path *scene, launch_options how, controls c,
                 uint32_t patience_ms);

// Ends the trial, and starts it again with its own controls. Returns whether it plays.
bool trial_restart(trial *t, uint32_t patience_ms);
