// Learns a program's controls by playing it.
#pragma once

#include "tester/trial/trial.h"

// Takes a trial that has just begun to play with no controls but a known menu's. Unless the program
// ends first, the trial is left as if it had begun with the right ones, and nobody had moved.
void find_controls(trial *t);
