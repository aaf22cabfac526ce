// The command line of a trial: the program itself, or the program under a tool that watches it.
#pragma once

#include "tester/trial/trial.h"

// Starts `t->child`. Returns 0 or an errno.
int command_start(trial *t);

// Whether the window stays blank when it is started so.
bool command_hides_frames(const trial *t);

// How many times longer the program may take when it is started so.
uint32_t command_slowness(const launch_options *how);
